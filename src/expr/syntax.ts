// A rule has the syntax of a JavaScript expression, and is only ever parsed.
import { Parser, type Expression as Syntax, type Node, type Token } from 'acorn';
import type { Span } from '../model/expression.js';
import { valueAt } from '../model/json-value.js';

export const MAX_RULE_LENGTH = 4096;
export const MAX_NESTING = 64;

export const UNCLOSED =
  'Close the bracket. YAML splits a [list] at each comma, so write each rule on a line of its own after "- "';

export class RuleSyntaxError extends Error {
  constructor(
    readonly span: Span,
    message: string,
    readonly fix?: string,
  ) {
    super(message);
  }
}

/** So that an argument may be called `new` or `default`. */
class RuleParser extends Parser {
  keywords = /^(?:in|true|false|null)$/;
}

export function syntaxOf(text: string): Syntax {
  if (text.length > MAX_RULE_LENGTH) {
    const message = `the rule is longer than the limit of ${MAX_RULE_LENGTH} characters`;
    throw new RuleSyntaxError([0, 1], message, 'Split it into several');
  }
  const syntax = firstExpressionOf(text);
  const rest = text.slice(syntax.end).search(/\S/);
  if (rest >= 0) {
    const fix = 'Join conditions with && or ||, or list them';
    throw new RuleSyntaxError([syntax.end + rest, text.length], 'the rule ends before this', fix);
  }
  return syntax;
}

export function tooDeep({ start, end }: Node | Token): RuleSyntaxError {
  return new RuleSyntaxError(
    [start, end],
    `the rule is nested deeper than the limit of ${MAX_NESTING} levels`,
  );
}

function firstExpressionOf(text: string): Syntax {
  let open = 0;
  try {
    return RuleParser.parseExpressionAt(text, 0, {
      ecmaVersion: 2022,
      preserveParens: true,
      allowReserved: true,
      // The parser recurses at each bracket, so these are counted as it goes.
      onToken(token) {
        if (['(', '[', '{', '${'].includes(token.type.label)) open += 1;
        if ([')', ']', '}'].includes(token.type.label)) open -= 1;
        if (open > MAX_NESTING) throw tooDeep(token);
      },
      onComment(_isBlock, _text, start, end) {
        throw new RuleSyntaxError([start, end], 'a rule holds no comment', "Use YAML's #");
      },
    });
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const at = Number(valueAt(error, 'pos'));
    if (at < text.trimEnd().length) {
      const cause = error.message.replace(/ \(\d+:\d+\)$/, '').toLowerCase();
      if (cause === 'assigning to rvalue')
        throw new RuleSyntaxError([at, at + 1], 'a rule assigns nothing', 'Compare with ==');
      throw new RuleSyntaxError([at, at + 1], `the rule cannot be read: ${cause}`);
    }
    const fix = open > 0 ? UNCLOSED : undefined;
    throw new RuleSyntaxError([Math.max(at - 1, 0), at], 'the rule ends too soon', fix);
  }
}
