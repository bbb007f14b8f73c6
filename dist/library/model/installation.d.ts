/** This file and every bundle in dist/ are two folders below the package's root. */
export declare const PACKAGE_ROOT: string;
