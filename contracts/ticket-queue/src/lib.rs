//! A queue in which customers take numbered tickets and one clerk serves them.
#![no_std]

use soroban_sdk::{
    Address, Env, contract, contracterror, contractevent, contractimpl, contracttype,
    panic_with_error,
};

#[contracterror]
#[derive(Clone, Copy)]
pub enum QueueError {
    AlreadyWaiting = 1,
    NotClerk = 2,
    NoTicket = 3,
}

#[contracttype]
#[derive(Default)]
pub struct Status {
    pub issued: u32,
    pub waiting: u32,
}

#[contracttype]
enum Key {
    Clerk,
    Status,
    Ticket(Address),
}

#[contractevent(data_format = "single-value")]
pub struct Taken {
    #[topic]
    pub customer: Address,
    pub ticket: u32,
}

#[contractevent(data_format = "map")]
pub struct Served {
    #[topic]
    pub customer: Address,
    pub ticket: u32,
}

#[contractevent(data_format = "single-value")]
pub struct Waiting {
    pub count: u32,
}

#[contract]
pub struct TicketQueue;

#[contractimpl]
impl TicketQueue {
    pub fn __constructor(env: &Env, clerk: Address) {
        env.storage().instance().set(&Key::Clerk, &clerk);
    }

    /// Gives the customer the next ticket. Tickets count from 1.
    pub fn take(env: &Env, customer: Address) -> u32 {
        customer.require_auth();
        let key = Key::Ticket(customer.clone());
        if env.storage().persistent().has(&key) {
            panic_with_error!(env, QueueError::AlreadyWaiting);
        }

        let mut status = Self::status(env);
        status.issued += 1;
        status.waiting += 1;
        let ticket = status.issued;
        env.storage().instance().set(&Key::Status, &status);
        env.storage().persistent().set(&key, &ticket);

        Taken { customer, ticket }.publish(env);
        ticket
    }

    /// Takes back the customer's ticket. The clerk may serve in any order.
    pub fn serve(env: &Env, clerk: Address, customer: Address) {
        clerk.require_auth();
        if env.storage().instance().get(&Key::Clerk) != Some(clerk) {
            panic_with_error!(env, QueueError::NotClerk);
        }
        let key = Key::Ticket(customer.clone());
        let Some(ticket) = env.storage().persistent().get(&key) else {
            panic_with_error!(env, QueueError::NoTicket);
        };

        let mut status = Self::status(env);
        status.waiting -= 1;
        env.storage().instance().set(&Key::Status, &status);
        env.storage().persistent().remove(&key);

        Served { customer, ticket }.publish(env);
        Waiting { count: status.waiting }.publish(env);
    }

    /// The customer's ticket, or 0 for none.
    pub fn ticket(env: &Env, customer: Address) -> u32 {
        env.storage().persistent().get(&Key::Ticket(customer)).unwrap_or(0)
    }

    pub fn status(env: &Env) -> Status {
        env.storage().instance().get(&Key::Status).unwrap_or_default()
    }
}
