import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
export const id = 694;
export const ids = [694];
export const modules = {

/***/ 4807:
/***/ ((module, exports, __webpack_require__) => {

(function (factory) {
    if ( true && typeof module.exports === "object") {
        var v = factory(__WEBPACK_EXTERNAL_createRequire(import.meta.url), exports);
        if (v !== undefined) module.exports = v;
    }
    else if (typeof define === "function" && define.amd) {
        define(["require", "exports", "./format", "./parser"], factory);
    }
})(function () {
    /*---------------------------------------------------------------------------------------------
     *  Copyright (c) Microsoft Corporation. All rights reserved.
     *  Licensed under the MIT License. See License.txt in the project root for license information.
     *--------------------------------------------------------------------------------------------*/
    'use strict';
    Object.defineProperty(exports, "__esModule", ({ value: true }));
    exports.isWS = exports.applyEdit = exports.setProperty = exports.removeProperty = void 0;
    const format_1 = __webpack_require__(6612);
    const parser_1 = __webpack_require__(5152);
    function removeProperty(text, path, options) {
        return setProperty(text, path, void 0, options);
    }
    exports.removeProperty = removeProperty;
    function setProperty(text, originalPath, value, options) {
        const path = originalPath.slice();
        const errors = [];
        const root = (0, parser_1.parseTree)(text, errors);
        let parent = void 0;
        let lastSegment = void 0;
        while (path.length > 0) {
            lastSegment = path.pop();
            parent = (0, parser_1.findNodeAtLocation)(root, path);
            if (parent === void 0 && value !== void 0) {
                if (typeof lastSegment === 'string') {
                    value = { [lastSegment]: value };
                }
                else {
                    value = [value];
                }
            }
            else {
                break;
            }
        }
        if (!parent) {
            // empty document
            if (value === void 0) { // delete
                throw new Error('Can not delete in empty document');
            }
            return withFormatting(text, { offset: root ? root.offset : 0, length: root ? root.length : 0, content: JSON.stringify(value) }, options);
        }
        else if (parent.type === 'object' && typeof lastSegment === 'string' && Array.isArray(parent.children)) {
            const existing = (0, parser_1.findNodeAtLocation)(parent, [lastSegment]);
            if (existing !== void 0) {
                if (value === void 0) { // delete
                    if (!existing.parent) {
                        throw new Error('Malformed AST');
                    }
                    const propertyIndex = parent.children.indexOf(existing.parent);
                    let removeBegin;
                    let removeEnd = existing.parent.offset + existing.parent.length;
                    if (propertyIndex > 0) {
                        // remove the comma of the previous node
                        let previous = parent.children[propertyIndex - 1];
                        removeBegin = previous.offset + previous.length;
                    }
                    else {
                        removeBegin = parent.offset + 1;
                        if (parent.children.length > 1) {
                            // remove the comma of the next node
                            let next = parent.children[1];
                            removeEnd = next.offset;
                        }
                    }
                    return withFormatting(text, { offset: removeBegin, length: removeEnd - removeBegin, content: '' }, options);
                }
                else {
                    // set value of existing property
                    return withFormatting(text, { offset: existing.offset, length: existing.length, content: JSON.stringify(value) }, options);
                }
            }
            else {
                if (value === void 0) { // delete
                    return []; // property does not exist, nothing to do
                }
                const newProperty = `${JSON.stringify(lastSegment)}: ${JSON.stringify(value)}`;
                const index = options.getInsertionIndex ? options.getInsertionIndex(parent.children.map(p => p.children[0].value)) : parent.children.length;
                let edit;
                if (index > 0) {
                    let previous = parent.children[index - 1];
                    edit = { offset: previous.offset + previous.length, length: 0, content: ',' + newProperty };
                }
                else if (parent.children.length === 0) {
                    edit = { offset: parent.offset + 1, length: 0, content: newProperty };
                }
                else {
                    edit = { offset: parent.offset + 1, length: 0, content: newProperty + ',' };
                }
                return withFormatting(text, edit, options);
            }
        }
        else if (parent.type === 'array' && typeof lastSegment === 'number' && Array.isArray(parent.children)) {
            const insertIndex = lastSegment;
            if (insertIndex === -1) {
                // Insert
                const newProperty = `${JSON.stringify(value)}`;
                let edit;
                if (parent.children.length === 0) {
                    edit = { offset: parent.offset + 1, length: 0, content: newProperty };
                }
                else {
                    const previous = parent.children[parent.children.length - 1];
                    edit = { offset: previous.offset + previous.length, length: 0, content: ',' + newProperty };
                }
                return withFormatting(text, edit, options);
            }
            else if (value === void 0 && parent.children.length >= 0) {
                // Removal
                const removalIndex = lastSegment;
                const toRemove = parent.children[removalIndex];
                let edit;
                if (parent.children.length === 1) {
                    // only item
                    edit = { offset: parent.offset + 1, length: parent.length - 2, content: '' };
                }
                else if (parent.children.length - 1 === removalIndex) {
                    // last item
                    let previous = parent.children[removalIndex - 1];
                    let offset = previous.offset + previous.length;
                    let parentEndOffset = parent.offset + parent.length;
                    edit = { offset, length: parentEndOffset - 2 - offset, content: '' };
                }
                else {
                    edit = { offset: toRemove.offset, length: parent.children[removalIndex + 1].offset - toRemove.offset, content: '' };
                }
                return withFormatting(text, edit, options);
            }
            else if (value !== void 0) {
                let edit;
                const newProperty = `${JSON.stringify(value)}`;
                if (!options.isArrayInsertion && parent.children.length > lastSegment) {
                    const toModify = parent.children[lastSegment];
                    edit = { offset: toModify.offset, length: toModify.length, content: newProperty };
                }
                else if (parent.children.length === 0 || lastSegment === 0) {
                    edit = { offset: parent.offset + 1, length: 0, content: parent.children.length === 0 ? newProperty : newProperty + ',' };
                }
                else {
                    const index = lastSegment > parent.children.length ? parent.children.length : lastSegment;
                    const previous = parent.children[index - 1];
                    edit = { offset: previous.offset + previous.length, length: 0, content: ',' + newProperty };
                }
                return withFormatting(text, edit, options);
            }
            else {
                throw new Error(`Can not ${value === void 0 ? 'remove' : (options.isArrayInsertion ? 'insert' : 'modify')} Array index ${insertIndex} as length is not sufficient`);
            }
        }
        else {
            throw new Error(`Can not add ${typeof lastSegment !== 'number' ? 'index' : 'property'} to parent of type ${parent.type}`);
        }
    }
    exports.setProperty = setProperty;
    function withFormatting(text, edit, options) {
        if (!options.formattingOptions) {
            return [edit];
        }
        // apply the edit
        let newText = applyEdit(text, edit);
        // format the new text
        let begin = edit.offset;
        let end = edit.offset + edit.content.length;
        if (edit.length === 0 || edit.content.length === 0) { // insert or remove
            while (begin > 0 && !(0, format_1.isEOL)(newText, begin - 1)) {
                begin--;
            }
            while (end < newText.length && !(0, format_1.isEOL)(newText, end)) {
                end++;
            }
        }
        const edits = (0, format_1.format)(newText, { offset: begin, length: end - begin }, { ...options.formattingOptions, keepLines: false });
        // apply the formatting edits and track the begin and end offsets of the changes
        for (let i = edits.length - 1; i >= 0; i--) {
            const edit = edits[i];
            newText = applyEdit(newText, edit);
            begin = Math.min(begin, edit.offset);
            end = Math.max(end, edit.offset + edit.length);
            end += edit.content.length - edit.length;
        }
        // create a single edit with all changes
        const editLength = text.length - (newText.length - end) - begin;
        return [{ offset: begin, length: editLength, content: newText.substring(begin, end) }];
    }
    function applyEdit(text, edit) {
        return text.substring(0, edit.offset) + edit.content + text.substring(edit.offset + edit.length);
    }
    exports.applyEdit = applyEdit;
    function isWS(text, offset) {
        return '\r\n \t'.indexOf(text.charAt(offset)) !== -1;
    }
    exports.isWS = isWS;
});


/***/ }),

/***/ 6612:
/***/ ((module, exports, __webpack_require__) => {

(function (factory) {
    if ( true && typeof module.exports === "object") {
        var v = factory(__WEBPACK_EXTERNAL_createRequire(import.meta.url), exports);
        if (v !== undefined) module.exports = v;
    }
    else if (typeof define === "function" && define.amd) {
        define(["require", "exports", "./scanner", "./string-intern"], factory);
    }
})(function () {
    /*---------------------------------------------------------------------------------------------
     *  Copyright (c) Microsoft Corporation. All rights reserved.
     *  Licensed under the MIT License. See License.txt in the project root for license information.
     *--------------------------------------------------------------------------------------------*/
    'use strict';
    Object.defineProperty(exports, "__esModule", ({ value: true }));
    exports.isEOL = exports.format = void 0;
    const scanner_1 = __webpack_require__(8525);
    const string_intern_1 = __webpack_require__(4579);
    function format(documentText, range, options) {
        let initialIndentLevel;
        let formatText;
        let formatTextStart;
        let rangeStart;
        let rangeEnd;
        if (range) {
            rangeStart = range.offset;
            rangeEnd = rangeStart + range.length;
            formatTextStart = rangeStart;
            while (formatTextStart > 0 && !isEOL(documentText, formatTextStart - 1)) {
                formatTextStart--;
            }
            let endOffset = rangeEnd;
            while (endOffset < documentText.length && !isEOL(documentText, endOffset)) {
                endOffset++;
            }
            formatText = documentText.substring(formatTextStart, endOffset);
            initialIndentLevel = computeIndentLevel(formatText, options);
        }
        else {
            formatText = documentText;
            initialIndentLevel = 0;
            formatTextStart = 0;
            rangeStart = 0;
            rangeEnd = documentText.length;
        }
        const eol = getEOL(options, documentText);
        const eolFastPathSupported = string_intern_1.supportedEols.includes(eol);
        let numberLineBreaks = 0;
        let indentLevel = 0;
        let indentValue;
        if (options.insertSpaces) {
            indentValue = string_intern_1.cachedSpaces[options.tabSize || 4] ?? repeat(string_intern_1.cachedSpaces[1], options.tabSize || 4);
        }
        else {
            indentValue = '\t';
        }
        const indentType = indentValue === '\t' ? '\t' : ' ';
        let scanner = (0, scanner_1.createScanner)(formatText, false);
        let hasError = false;
        function newLinesAndIndent() {
            if (numberLineBreaks > 1) {
                return repeat(eol, numberLineBreaks) + repeat(indentValue, initialIndentLevel + indentLevel);
            }
            const amountOfSpaces = indentValue.length * (initialIndentLevel + indentLevel);
            if (!eolFastPathSupported || amountOfSpaces > string_intern_1.cachedBreakLinesWithSpaces[indentType][eol].length) {
                return eol + repeat(indentValue, initialIndentLevel + indentLevel);
            }
            if (amountOfSpaces <= 0) {
                return eol;
            }
            return string_intern_1.cachedBreakLinesWithSpaces[indentType][eol][amountOfSpaces];
        }
        function scanNext() {
            let token = scanner.scan();
            numberLineBreaks = 0;
            while (token === 15 /* SyntaxKind.Trivia */ || token === 14 /* SyntaxKind.LineBreakTrivia */) {
                if (token === 14 /* SyntaxKind.LineBreakTrivia */ && options.keepLines) {
                    numberLineBreaks += 1;
                }
                else if (token === 14 /* SyntaxKind.LineBreakTrivia */) {
                    numberLineBreaks = 1;
                }
                token = scanner.scan();
            }
            hasError = token === 16 /* SyntaxKind.Unknown */ || scanner.getTokenError() !== 0 /* ScanError.None */;
            return token;
        }
        const editOperations = [];
        function addEdit(text, startOffset, endOffset) {
            if (!hasError && (!range || (startOffset < rangeEnd && endOffset > rangeStart)) && documentText.substring(startOffset, endOffset) !== text) {
                editOperations.push({ offset: startOffset, length: endOffset - startOffset, content: text });
            }
        }
        let firstToken = scanNext();
        if (options.keepLines && numberLineBreaks > 0) {
            addEdit(repeat(eol, numberLineBreaks), 0, 0);
        }
        if (firstToken !== 17 /* SyntaxKind.EOF */) {
            let firstTokenStart = scanner.getTokenOffset() + formatTextStart;
            let initialIndent = (indentValue.length * initialIndentLevel < 20) && options.insertSpaces
                ? string_intern_1.cachedSpaces[indentValue.length * initialIndentLevel]
                : repeat(indentValue, initialIndentLevel);
            addEdit(initialIndent, formatTextStart, firstTokenStart);
        }
        while (firstToken !== 17 /* SyntaxKind.EOF */) {
            let firstTokenEnd = scanner.getTokenOffset() + scanner.getTokenLength() + formatTextStart;
            let secondToken = scanNext();
            let replaceContent = '';
            let needsLineBreak = false;
            while (numberLineBreaks === 0 && (secondToken === 12 /* SyntaxKind.LineCommentTrivia */ || secondToken === 13 /* SyntaxKind.BlockCommentTrivia */)) {
                let commentTokenStart = scanner.getTokenOffset() + formatTextStart;
                addEdit(string_intern_1.cachedSpaces[1], firstTokenEnd, commentTokenStart);
                firstTokenEnd = scanner.getTokenOffset() + scanner.getTokenLength() + formatTextStart;
                needsLineBreak = secondToken === 12 /* SyntaxKind.LineCommentTrivia */;
                replaceContent = needsLineBreak ? newLinesAndIndent() : '';
                secondToken = scanNext();
            }
            if (secondToken === 2 /* SyntaxKind.CloseBraceToken */) {
                if (firstToken !== 1 /* SyntaxKind.OpenBraceToken */) {
                    indentLevel--;
                }
                ;
                if (options.keepLines && numberLineBreaks > 0 || !options.keepLines && firstToken !== 1 /* SyntaxKind.OpenBraceToken */) {
                    replaceContent = newLinesAndIndent();
                }
                else if (options.keepLines) {
                    replaceContent = string_intern_1.cachedSpaces[1];
                }
            }
            else if (secondToken === 4 /* SyntaxKind.CloseBracketToken */) {
                if (firstToken !== 3 /* SyntaxKind.OpenBracketToken */) {
                    indentLevel--;
                }
                ;
                if (options.keepLines && numberLineBreaks > 0 || !options.keepLines && firstToken !== 3 /* SyntaxKind.OpenBracketToken */) {
                    replaceContent = newLinesAndIndent();
                }
                else if (options.keepLines) {
                    replaceContent = string_intern_1.cachedSpaces[1];
                }
            }
            else {
                switch (firstToken) {
                    case 3 /* SyntaxKind.OpenBracketToken */:
                    case 1 /* SyntaxKind.OpenBraceToken */:
                        indentLevel++;
                        if (options.keepLines && numberLineBreaks > 0 || !options.keepLines) {
                            replaceContent = newLinesAndIndent();
                        }
                        else {
                            replaceContent = string_intern_1.cachedSpaces[1];
                        }
                        break;
                    case 5 /* SyntaxKind.CommaToken */:
                        if (options.keepLines && numberLineBreaks > 0 || !options.keepLines) {
                            replaceContent = newLinesAndIndent();
                        }
                        else {
                            replaceContent = string_intern_1.cachedSpaces[1];
                        }
                        break;
                    case 12 /* SyntaxKind.LineCommentTrivia */:
                        replaceContent = newLinesAndIndent();
                        break;
                    case 13 /* SyntaxKind.BlockCommentTrivia */:
                        if (numberLineBreaks > 0) {
                            replaceContent = newLinesAndIndent();
                        }
                        else if (!needsLineBreak) {
                            replaceContent = string_intern_1.cachedSpaces[1];
                        }
                        break;
                    case 6 /* SyntaxKind.ColonToken */:
                        if (options.keepLines && numberLineBreaks > 0) {
                            replaceContent = newLinesAndIndent();
                        }
                        else if (!needsLineBreak) {
                            replaceContent = string_intern_1.cachedSpaces[1];
                        }
                        break;
                    case 10 /* SyntaxKind.StringLiteral */:
                        if (options.keepLines && numberLineBreaks > 0) {
                            replaceContent = newLinesAndIndent();
                        }
                        else if (secondToken === 6 /* SyntaxKind.ColonToken */ && !needsLineBreak) {
                            replaceContent = '';
                        }
                        break;
                    case 7 /* SyntaxKind.NullKeyword */:
                    case 8 /* SyntaxKind.TrueKeyword */:
                    case 9 /* SyntaxKind.FalseKeyword */:
                    case 11 /* SyntaxKind.NumericLiteral */:
                    case 2 /* SyntaxKind.CloseBraceToken */:
                    case 4 /* SyntaxKind.CloseBracketToken */:
                        if (options.keepLines && numberLineBreaks > 0) {
                            replaceContent = newLinesAndIndent();
                        }
                        else {
                            if ((secondToken === 12 /* SyntaxKind.LineCommentTrivia */ || secondToken === 13 /* SyntaxKind.BlockCommentTrivia */) && !needsLineBreak) {
                                replaceContent = string_intern_1.cachedSpaces[1];
                            }
                            else if (secondToken !== 5 /* SyntaxKind.CommaToken */ && secondToken !== 17 /* SyntaxKind.EOF */) {
                                hasError = true;
                            }
                        }
                        break;
                    case 16 /* SyntaxKind.Unknown */:
                        hasError = true;
                        break;
                }
                if (numberLineBreaks > 0 && (secondToken === 12 /* SyntaxKind.LineCommentTrivia */ || secondToken === 13 /* SyntaxKind.BlockCommentTrivia */)) {
                    replaceContent = newLinesAndIndent();
                }
            }
            if (secondToken === 17 /* SyntaxKind.EOF */) {
                if (options.keepLines && numberLineBreaks > 0) {
                    replaceContent = newLinesAndIndent();
                }
                else {
                    replaceContent = options.insertFinalNewline ? eol : '';
                }
            }
            const secondTokenStart = scanner.getTokenOffset() + formatTextStart;
            addEdit(replaceContent, firstTokenEnd, secondTokenStart);
            firstToken = secondToken;
        }
        return editOperations;
    }
    exports.format = format;
    function repeat(s, count) {
        let result = '';
        for (let i = 0; i < count; i++) {
            result += s;
        }
        return result;
    }
    function computeIndentLevel(content, options) {
        let i = 0;
        let nChars = 0;
        const tabSize = options.tabSize || 4;
        while (i < content.length) {
            let ch = content.charAt(i);
            if (ch === string_intern_1.cachedSpaces[1]) {
                nChars++;
            }
            else if (ch === '\t') {
                nChars += tabSize;
            }
            else {
                break;
            }
            i++;
        }
        return Math.floor(nChars / tabSize);
    }
    function getEOL(options, text) {
        for (let i = 0; i < text.length; i++) {
            const ch = text.charAt(i);
            if (ch === '\r') {
                if (i + 1 < text.length && text.charAt(i + 1) === '\n') {
                    return '\r\n';
                }
                return '\r';
            }
            else if (ch === '\n') {
                return '\n';
            }
        }
        return (options && options.eol) || '\n';
    }
    function isEOL(text, offset) {
        return '\r\n'.indexOf(text.charAt(offset)) !== -1;
    }
    exports.isEOL = isEOL;
});


/***/ }),

/***/ 5152:
/***/ ((module, exports, __webpack_require__) => {

(function (factory) {
    if ( true && typeof module.exports === "object") {
        var v = factory(__WEBPACK_EXTERNAL_createRequire(import.meta.url), exports);
        if (v !== undefined) module.exports = v;
    }
    else if (typeof define === "function" && define.amd) {
        define(["require", "exports", "./scanner"], factory);
    }
})(function () {
    /*---------------------------------------------------------------------------------------------
     *  Copyright (c) Microsoft Corporation. All rights reserved.
     *  Licensed under the MIT License. See License.txt in the project root for license information.
     *--------------------------------------------------------------------------------------------*/
    'use strict';
    Object.defineProperty(exports, "__esModule", ({ value: true }));
    exports.getNodeType = exports.stripComments = exports.visit = exports.findNodeAtOffset = exports.contains = exports.getNodeValue = exports.getNodePath = exports.findNodeAtLocation = exports.parseTree = exports.parse = exports.getLocation = void 0;
    const scanner_1 = __webpack_require__(8525);
    var ParseOptions;
    (function (ParseOptions) {
        ParseOptions.DEFAULT = {
            allowTrailingComma: false
        };
    })(ParseOptions || (ParseOptions = {}));
    /**
     * For a given offset, evaluate the location in the JSON document. Each segment in the location path is either a property name or an array index.
     */
    function getLocation(text, position) {
        const segments = []; // strings or numbers
        const earlyReturnException = new Object();
        let previousNode = undefined;
        const previousNodeInst = {
            value: {},
            offset: 0,
            length: 0,
            type: 'object',
            parent: undefined
        };
        let isAtPropertyKey = false;
        function setPreviousNode(value, offset, length, type) {
            previousNodeInst.value = value;
            previousNodeInst.offset = offset;
            previousNodeInst.length = length;
            previousNodeInst.type = type;
            previousNodeInst.colonOffset = undefined;
            previousNode = previousNodeInst;
        }
        try {
            visit(text, {
                onObjectBegin: (offset, length) => {
                    if (position <= offset) {
                        throw earlyReturnException;
                    }
                    previousNode = undefined;
                    isAtPropertyKey = position > offset;
                    segments.push(''); // push a placeholder (will be replaced)
                },
                onObjectProperty: (name, offset, length) => {
                    if (position < offset) {
                        throw earlyReturnException;
                    }
                    setPreviousNode(name, offset, length, 'property');
                    segments[segments.length - 1] = name;
                    if (position <= offset + length) {
                        throw earlyReturnException;
                    }
                },
                onObjectEnd: (offset, length) => {
                    if (position <= offset) {
                        throw earlyReturnException;
                    }
                    previousNode = undefined;
                    segments.pop();
                },
                onArrayBegin: (offset, length) => {
                    if (position <= offset) {
                        throw earlyReturnException;
                    }
                    previousNode = undefined;
                    segments.push(0);
                },
                onArrayEnd: (offset, length) => {
                    if (position <= offset) {
                        throw earlyReturnException;
                    }
                    previousNode = undefined;
                    segments.pop();
                },
                onLiteralValue: (value, offset, length) => {
                    if (position < offset) {
                        throw earlyReturnException;
                    }
                    setPreviousNode(value, offset, length, getNodeType(value));
                    if (position <= offset + length) {
                        throw earlyReturnException;
                    }
                },
                onSeparator: (sep, offset, length) => {
                    if (position <= offset) {
                        throw earlyReturnException;
                    }
                    if (sep === ':' && previousNode && previousNode.type === 'property') {
                        previousNode.colonOffset = offset;
                        isAtPropertyKey = false;
                        previousNode = undefined;
                    }
                    else if (sep === ',') {
                        const last = segments[segments.length - 1];
                        if (typeof last === 'number') {
                            segments[segments.length - 1] = last + 1;
                        }
                        else {
                            isAtPropertyKey = true;
                            segments[segments.length - 1] = '';
                        }
                        previousNode = undefined;
                    }
                }
            });
        }
        catch (e) {
            if (e !== earlyReturnException) {
                throw e;
            }
        }
        return {
            path: segments,
            previousNode,
            isAtPropertyKey,
            matches: (pattern) => {
                let k = 0;
                for (let i = 0; k < pattern.length && i < segments.length; i++) {
                    if (pattern[k] === segments[i] || pattern[k] === '*') {
                        k++;
                    }
                    else if (pattern[k] !== '**') {
                        return false;
                    }
                }
                return k === pattern.length;
            }
        };
    }
    exports.getLocation = getLocation;
    /**
     * Parses the given text and returns the object the JSON content represents. On invalid input, the parser tries to be as fault tolerant as possible, but still return a result.
     * Therefore always check the errors list to find out if the input was valid.
     */
    function parse(text, errors = [], options = ParseOptions.DEFAULT) {
        let currentProperty = null;
        let currentParent = [];
        const previousParents = [];
        function onValue(value) {
            if (Array.isArray(currentParent)) {
                currentParent.push(value);
            }
            else if (currentProperty !== null) {
                currentParent[currentProperty] = value;
            }
        }
        const visitor = {
            onObjectBegin: () => {
                const object = {};
                onValue(object);
                previousParents.push(currentParent);
                currentParent = object;
                currentProperty = null;
            },
            onObjectProperty: (name) => {
                currentProperty = name;
            },
            onObjectEnd: () => {
                currentParent = previousParents.pop();
            },
            onArrayBegin: () => {
                const array = [];
                onValue(array);
                previousParents.push(currentParent);
                currentParent = array;
                currentProperty = null;
            },
            onArrayEnd: () => {
                currentParent = previousParents.pop();
            },
            onLiteralValue: onValue,
            onError: (error, offset, length) => {
                errors.push({ error, offset, length });
            }
        };
        visit(text, visitor, options);
        return currentParent[0];
    }
    exports.parse = parse;
    /**
     * Parses the given text and returns a tree representation the JSON content. On invalid input, the parser tries to be as fault tolerant as possible, but still return a result.
     */
    function parseTree(text, errors = [], options = ParseOptions.DEFAULT) {
        let currentParent = { type: 'array', offset: -1, length: -1, children: [], parent: undefined }; // artificial root
        function ensurePropertyComplete(endOffset) {
            if (currentParent.type === 'property') {
                currentParent.length = endOffset - currentParent.offset;
                currentParent = currentParent.parent;
            }
        }
        function onValue(valueNode) {
            currentParent.children.push(valueNode);
            return valueNode;
        }
        const visitor = {
            onObjectBegin: (offset) => {
                currentParent = onValue({ type: 'object', offset, length: -1, parent: currentParent, children: [] });
            },
            onObjectProperty: (name, offset, length) => {
                currentParent = onValue({ type: 'property', offset, length: -1, parent: currentParent, children: [] });
                currentParent.children.push({ type: 'string', value: name, offset, length, parent: currentParent });
            },
            onObjectEnd: (offset, length) => {
                ensurePropertyComplete(offset + length); // in case of a missing value for a property: make sure property is complete
                currentParent.length = offset + length - currentParent.offset;
                currentParent = currentParent.parent;
                ensurePropertyComplete(offset + length);
            },
            onArrayBegin: (offset, length) => {
                currentParent = onValue({ type: 'array', offset, length: -1, parent: currentParent, children: [] });
            },
            onArrayEnd: (offset, length) => {
                currentParent.length = offset + length - currentParent.offset;
                currentParent = currentParent.parent;
                ensurePropertyComplete(offset + length);
            },
            onLiteralValue: (value, offset, length) => {
                onValue({ type: getNodeType(value), offset, length, parent: currentParent, value });
                ensurePropertyComplete(offset + length);
            },
            onSeparator: (sep, offset, length) => {
                if (currentParent.type === 'property') {
                    if (sep === ':') {
                        currentParent.colonOffset = offset;
                    }
                    else if (sep === ',') {
                        ensurePropertyComplete(offset);
                    }
                }
            },
            onError: (error, offset, length) => {
                errors.push({ error, offset, length });
            }
        };
        visit(text, visitor, options);
        const result = currentParent.children[0];
        if (result) {
            delete result.parent;
        }
        return result;
    }
    exports.parseTree = parseTree;
    /**
     * Finds the node at the given path in a JSON DOM.
     */
    function findNodeAtLocation(root, path) {
        if (!root) {
            return undefined;
        }
        let node = root;
        for (let segment of path) {
            if (typeof segment === 'string') {
                if (node.type !== 'object' || !Array.isArray(node.children)) {
                    return undefined;
                }
                let found = false;
                for (const propertyNode of node.children) {
                    if (Array.isArray(propertyNode.children) && propertyNode.children[0].value === segment && propertyNode.children.length === 2) {
                        node = propertyNode.children[1];
                        found = true;
                        break;
                    }
                }
                if (!found) {
                    return undefined;
                }
            }
            else {
                const index = segment;
                if (node.type !== 'array' || index < 0 || !Array.isArray(node.children) || index >= node.children.length) {
                    return undefined;
                }
                node = node.children[index];
            }
        }
        return node;
    }
    exports.findNodeAtLocation = findNodeAtLocation;
    /**
     * Gets the JSON path of the given JSON DOM node
     */
    function getNodePath(node) {
        if (!node.parent || !node.parent.children) {
            return [];
        }
        const path = getNodePath(node.parent);
        if (node.parent.type === 'property') {
            const key = node.parent.children[0].value;
            path.push(key);
        }
        else if (node.parent.type === 'array') {
            const index = node.parent.children.indexOf(node);
            if (index !== -1) {
                path.push(index);
            }
        }
        return path;
    }
    exports.getNodePath = getNodePath;
    /**
     * Evaluates the JavaScript object of the given JSON DOM node
     */
    function getNodeValue(node) {
        switch (node.type) {
            case 'array':
                return node.children.map(getNodeValue);
            case 'object':
                const obj = Object.create(null);
                for (let prop of node.children) {
                    const valueNode = prop.children[1];
                    if (valueNode) {
                        obj[prop.children[0].value] = getNodeValue(valueNode);
                    }
                }
                return obj;
            case 'null':
            case 'string':
            case 'number':
            case 'boolean':
                return node.value;
            default:
                return undefined;
        }
    }
    exports.getNodeValue = getNodeValue;
    function contains(node, offset, includeRightBound = false) {
        return (offset >= node.offset && offset < (node.offset + node.length)) || includeRightBound && (offset === (node.offset + node.length));
    }
    exports.contains = contains;
    /**
     * Finds the most inner node at the given offset. If includeRightBound is set, also finds nodes that end at the given offset.
     */
    function findNodeAtOffset(node, offset, includeRightBound = false) {
        if (contains(node, offset, includeRightBound)) {
            const children = node.children;
            if (Array.isArray(children)) {
                for (let i = 0; i < children.length && children[i].offset <= offset; i++) {
                    const item = findNodeAtOffset(children[i], offset, includeRightBound);
                    if (item) {
                        return item;
                    }
                }
            }
            return node;
        }
        return undefined;
    }
    exports.findNodeAtOffset = findNodeAtOffset;
    /**
     * Parses the given text and invokes the visitor functions for each object, array and literal reached.
     */
    function visit(text, visitor, options = ParseOptions.DEFAULT) {
        const _scanner = (0, scanner_1.createScanner)(text, false);
        // Important: Only pass copies of this to visitor functions to prevent accidental modification, and
        // to not affect visitor functions which stored a reference to a previous JSONPath
        const _jsonPath = [];
        // Depth of onXXXBegin() callbacks suppressed. onXXXEnd() decrements this if it isn't 0 already.
        // Callbacks are only called when this value is 0.
        let suppressedCallbacks = 0;
        function toNoArgVisit(visitFunction) {
            return visitFunction ? () => suppressedCallbacks === 0 && visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
        }
        function toOneArgVisit(visitFunction) {
            return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
        }
        function toOneArgVisitWithPath(visitFunction) {
            return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) : () => true;
        }
        function toBeginVisit(visitFunction) {
            return visitFunction ?
                () => {
                    if (suppressedCallbacks > 0) {
                        suppressedCallbacks++;
                    }
                    else {
                        let cbReturn = visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice());
                        if (cbReturn === false) {
                            suppressedCallbacks = 1;
                        }
                    }
                }
                : () => true;
        }
        function toEndVisit(visitFunction) {
            return visitFunction ?
                () => {
                    if (suppressedCallbacks > 0) {
                        suppressedCallbacks--;
                    }
                    if (suppressedCallbacks === 0) {
                        visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter());
                    }
                }
                : () => true;
        }
        const onObjectBegin = toBeginVisit(visitor.onObjectBegin), onObjectProperty = toOneArgVisitWithPath(visitor.onObjectProperty), onObjectEnd = toEndVisit(visitor.onObjectEnd), onArrayBegin = toBeginVisit(visitor.onArrayBegin), onArrayEnd = toEndVisit(visitor.onArrayEnd), onLiteralValue = toOneArgVisitWithPath(visitor.onLiteralValue), onSeparator = toOneArgVisit(visitor.onSeparator), onComment = toNoArgVisit(visitor.onComment), onError = toOneArgVisit(visitor.onError);
        const disallowComments = options && options.disallowComments;
        const allowTrailingComma = options && options.allowTrailingComma;
        function scanNext() {
            while (true) {
                const token = _scanner.scan();
                switch (_scanner.getTokenError()) {
                    case 4 /* ScanError.InvalidUnicode */:
                        handleError(14 /* ParseErrorCode.InvalidUnicode */);
                        break;
                    case 5 /* ScanError.InvalidEscapeCharacter */:
                        handleError(15 /* ParseErrorCode.InvalidEscapeCharacter */);
                        break;
                    case 3 /* ScanError.UnexpectedEndOfNumber */:
                        handleError(13 /* ParseErrorCode.UnexpectedEndOfNumber */);
                        break;
                    case 1 /* ScanError.UnexpectedEndOfComment */:
                        if (!disallowComments) {
                            handleError(11 /* ParseErrorCode.UnexpectedEndOfComment */);
                        }
                        break;
                    case 2 /* ScanError.UnexpectedEndOfString */:
                        handleError(12 /* ParseErrorCode.UnexpectedEndOfString */);
                        break;
                    case 6 /* ScanError.InvalidCharacter */:
                        handleError(16 /* ParseErrorCode.InvalidCharacter */);
                        break;
                }
                switch (token) {
                    case 12 /* SyntaxKind.LineCommentTrivia */:
                    case 13 /* SyntaxKind.BlockCommentTrivia */:
                        if (disallowComments) {
                            handleError(10 /* ParseErrorCode.InvalidCommentToken */);
                        }
                        else {
                            onComment();
                        }
                        break;
                    case 16 /* SyntaxKind.Unknown */:
                        handleError(1 /* ParseErrorCode.InvalidSymbol */);
                        break;
                    case 15 /* SyntaxKind.Trivia */:
                    case 14 /* SyntaxKind.LineBreakTrivia */:
                        break;
                    default:
                        return token;
                }
            }
        }
        function handleError(error, skipUntilAfter = [], skipUntil = []) {
            onError(error);
            if (skipUntilAfter.length + skipUntil.length > 0) {
                let token = _scanner.getToken();
                while (token !== 17 /* SyntaxKind.EOF */) {
                    if (skipUntilAfter.indexOf(token) !== -1) {
                        scanNext();
                        break;
                    }
                    else if (skipUntil.indexOf(token) !== -1) {
                        break;
                    }
                    token = scanNext();
                }
            }
        }
        function parseString(isValue) {
            const value = _scanner.getTokenValue();
            if (isValue) {
                onLiteralValue(value);
            }
            else {
                onObjectProperty(value);
                // add property name afterwards
                _jsonPath.push(value);
            }
            scanNext();
            return true;
        }
        function parseLiteral() {
            switch (_scanner.getToken()) {
                case 11 /* SyntaxKind.NumericLiteral */:
                    const tokenValue = _scanner.getTokenValue();
                    let value = Number(tokenValue);
                    if (isNaN(value)) {
                        handleError(2 /* ParseErrorCode.InvalidNumberFormat */);
                        value = 0;
                    }
                    onLiteralValue(value);
                    break;
                case 7 /* SyntaxKind.NullKeyword */:
                    onLiteralValue(null);
                    break;
                case 8 /* SyntaxKind.TrueKeyword */:
                    onLiteralValue(true);
                    break;
                case 9 /* SyntaxKind.FalseKeyword */:
                    onLiteralValue(false);
                    break;
                default:
                    return false;
            }
            scanNext();
            return true;
        }
        function parseProperty() {
            if (_scanner.getToken() !== 10 /* SyntaxKind.StringLiteral */) {
                handleError(3 /* ParseErrorCode.PropertyNameExpected */, [], [2 /* SyntaxKind.CloseBraceToken */, 5 /* SyntaxKind.CommaToken */]);
                return false;
            }
            parseString(false);
            if (_scanner.getToken() === 6 /* SyntaxKind.ColonToken */) {
                onSeparator(':');
                scanNext(); // consume colon
                if (!parseValue()) {
                    handleError(4 /* ParseErrorCode.ValueExpected */, [], [2 /* SyntaxKind.CloseBraceToken */, 5 /* SyntaxKind.CommaToken */]);
                }
            }
            else {
                handleError(5 /* ParseErrorCode.ColonExpected */, [], [2 /* SyntaxKind.CloseBraceToken */, 5 /* SyntaxKind.CommaToken */]);
            }
            _jsonPath.pop(); // remove processed property name
            return true;
        }
        function parseObject() {
            onObjectBegin();
            scanNext(); // consume open brace
            let needsComma = false;
            while (_scanner.getToken() !== 2 /* SyntaxKind.CloseBraceToken */ && _scanner.getToken() !== 17 /* SyntaxKind.EOF */) {
                if (_scanner.getToken() === 5 /* SyntaxKind.CommaToken */) {
                    if (!needsComma) {
                        handleError(4 /* ParseErrorCode.ValueExpected */, [], []);
                    }
                    onSeparator(',');
                    scanNext(); // consume comma
                    if (_scanner.getToken() === 2 /* SyntaxKind.CloseBraceToken */ && allowTrailingComma) {
                        break;
                    }
                }
                else if (needsComma) {
                    handleError(6 /* ParseErrorCode.CommaExpected */, [], []);
                }
                if (!parseProperty()) {
                    handleError(4 /* ParseErrorCode.ValueExpected */, [], [2 /* SyntaxKind.CloseBraceToken */, 5 /* SyntaxKind.CommaToken */]);
                }
                needsComma = true;
            }
            onObjectEnd();
            if (_scanner.getToken() !== 2 /* SyntaxKind.CloseBraceToken */) {
                handleError(7 /* ParseErrorCode.CloseBraceExpected */, [2 /* SyntaxKind.CloseBraceToken */], []);
            }
            else {
                scanNext(); // consume close brace
            }
            return true;
        }
        function parseArray() {
            onArrayBegin();
            scanNext(); // consume open bracket
            let isFirstElement = true;
            let needsComma = false;
            while (_scanner.getToken() !== 4 /* SyntaxKind.CloseBracketToken */ && _scanner.getToken() !== 17 /* SyntaxKind.EOF */) {
                if (_scanner.getToken() === 5 /* SyntaxKind.CommaToken */) {
                    if (!needsComma) {
                        handleError(4 /* ParseErrorCode.ValueExpected */, [], []);
                    }
                    onSeparator(',');
                    scanNext(); // consume comma
                    if (_scanner.getToken() === 4 /* SyntaxKind.CloseBracketToken */ && allowTrailingComma) {
                        break;
                    }
                }
                else if (needsComma) {
                    handleError(6 /* ParseErrorCode.CommaExpected */, [], []);
                }
                if (isFirstElement) {
                    _jsonPath.push(0);
                    isFirstElement = false;
                }
                else {
                    _jsonPath[_jsonPath.length - 1]++;
                }
                if (!parseValue()) {
                    handleError(4 /* ParseErrorCode.ValueExpected */, [], [4 /* SyntaxKind.CloseBracketToken */, 5 /* SyntaxKind.CommaToken */]);
                }
                needsComma = true;
            }
            onArrayEnd();
            if (!isFirstElement) {
                _jsonPath.pop(); // remove array index
            }
            if (_scanner.getToken() !== 4 /* SyntaxKind.CloseBracketToken */) {
                handleError(8 /* ParseErrorCode.CloseBracketExpected */, [4 /* SyntaxKind.CloseBracketToken */], []);
            }
            else {
                scanNext(); // consume close bracket
            }
            return true;
        }
        function parseValue() {
            switch (_scanner.getToken()) {
                case 3 /* SyntaxKind.OpenBracketToken */:
                    return parseArray();
                case 1 /* SyntaxKind.OpenBraceToken */:
                    return parseObject();
                case 10 /* SyntaxKind.StringLiteral */:
                    return parseString(true);
                default:
                    return parseLiteral();
            }
        }
        scanNext();
        if (_scanner.getToken() === 17 /* SyntaxKind.EOF */) {
            if (options.allowEmptyContent) {
                return true;
            }
            handleError(4 /* ParseErrorCode.ValueExpected */, [], []);
            return false;
        }
        if (!parseValue()) {
            handleError(4 /* ParseErrorCode.ValueExpected */, [], []);
            return false;
        }
        if (_scanner.getToken() !== 17 /* SyntaxKind.EOF */) {
            handleError(9 /* ParseErrorCode.EndOfFileExpected */, [], []);
        }
        return true;
    }
    exports.visit = visit;
    /**
     * Takes JSON with JavaScript-style comments and remove
     * them. Optionally replaces every none-newline character
     * of comments with a replaceCharacter
     */
    function stripComments(text, replaceCh) {
        let _scanner = (0, scanner_1.createScanner)(text), parts = [], kind, offset = 0, pos;
        do {
            pos = _scanner.getPosition();
            kind = _scanner.scan();
            switch (kind) {
                case 12 /* SyntaxKind.LineCommentTrivia */:
                case 13 /* SyntaxKind.BlockCommentTrivia */:
                case 17 /* SyntaxKind.EOF */:
                    if (offset !== pos) {
                        parts.push(text.substring(offset, pos));
                    }
                    if (replaceCh !== undefined) {
                        parts.push(_scanner.getTokenValue().replace(/[^\r\n]/g, replaceCh));
                    }
                    offset = _scanner.getPosition();
                    break;
            }
        } while (kind !== 17 /* SyntaxKind.EOF */);
        return parts.join('');
    }
    exports.stripComments = stripComments;
    function getNodeType(value) {
        switch (typeof value) {
            case 'boolean': return 'boolean';
            case 'number': return 'number';
            case 'string': return 'string';
            case 'object': {
                if (!value) {
                    return 'null';
                }
                else if (Array.isArray(value)) {
                    return 'array';
                }
                return 'object';
            }
            default: return 'null';
        }
    }
    exports.getNodeType = getNodeType;
});


/***/ }),

/***/ 8525:
/***/ ((module, exports) => {

(function (factory) {
    if ( true && typeof module.exports === "object") {
        var v = factory(__WEBPACK_EXTERNAL_createRequire(import.meta.url), exports);
        if (v !== undefined) module.exports = v;
    }
    else if (typeof define === "function" && define.amd) {
        define(["require", "exports"], factory);
    }
})(function () {
    /*---------------------------------------------------------------------------------------------
     *  Copyright (c) Microsoft Corporation. All rights reserved.
     *  Licensed under the MIT License. See License.txt in the project root for license information.
     *--------------------------------------------------------------------------------------------*/
    'use strict';
    Object.defineProperty(exports, "__esModule", ({ value: true }));
    exports.createScanner = void 0;
    /**
     * Creates a JSON scanner on the given text.
     * If ignoreTrivia is set, whitespaces or comments are ignored.
     */
    function createScanner(text, ignoreTrivia = false) {
        const len = text.length;
        let pos = 0, value = '', tokenOffset = 0, token = 16 /* SyntaxKind.Unknown */, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0 /* ScanError.None */;
        function scanHexDigits(count, exact) {
            let digits = 0;
            let value = 0;
            while (digits < count || !exact) {
                let ch = text.charCodeAt(pos);
                if (ch >= 48 /* CharacterCodes._0 */ && ch <= 57 /* CharacterCodes._9 */) {
                    value = value * 16 + ch - 48 /* CharacterCodes._0 */;
                }
                else if (ch >= 65 /* CharacterCodes.A */ && ch <= 70 /* CharacterCodes.F */) {
                    value = value * 16 + ch - 65 /* CharacterCodes.A */ + 10;
                }
                else if (ch >= 97 /* CharacterCodes.a */ && ch <= 102 /* CharacterCodes.f */) {
                    value = value * 16 + ch - 97 /* CharacterCodes.a */ + 10;
                }
                else {
                    break;
                }
                pos++;
                digits++;
            }
            if (digits < count) {
                value = -1;
            }
            return value;
        }
        function setPosition(newPosition) {
            pos = newPosition;
            value = '';
            tokenOffset = 0;
            token = 16 /* SyntaxKind.Unknown */;
            scanError = 0 /* ScanError.None */;
        }
        function scanNumber() {
            let start = pos;
            if (text.charCodeAt(pos) === 48 /* CharacterCodes._0 */) {
                pos++;
            }
            else {
                pos++;
                while (pos < text.length && isDigit(text.charCodeAt(pos))) {
                    pos++;
                }
            }
            if (pos < text.length && text.charCodeAt(pos) === 46 /* CharacterCodes.dot */) {
                pos++;
                if (pos < text.length && isDigit(text.charCodeAt(pos))) {
                    pos++;
                    while (pos < text.length && isDigit(text.charCodeAt(pos))) {
                        pos++;
                    }
                }
                else {
                    scanError = 3 /* ScanError.UnexpectedEndOfNumber */;
                    return text.substring(start, pos);
                }
            }
            let end = pos;
            if (pos < text.length && (text.charCodeAt(pos) === 69 /* CharacterCodes.E */ || text.charCodeAt(pos) === 101 /* CharacterCodes.e */)) {
                pos++;
                if (pos < text.length && text.charCodeAt(pos) === 43 /* CharacterCodes.plus */ || text.charCodeAt(pos) === 45 /* CharacterCodes.minus */) {
                    pos++;
                }
                if (pos < text.length && isDigit(text.charCodeAt(pos))) {
                    pos++;
                    while (pos < text.length && isDigit(text.charCodeAt(pos))) {
                        pos++;
                    }
                    end = pos;
                }
                else {
                    scanError = 3 /* ScanError.UnexpectedEndOfNumber */;
                }
            }
            return text.substring(start, end);
        }
        function scanString() {
            let result = '', start = pos;
            while (true) {
                if (pos >= len) {
                    result += text.substring(start, pos);
                    scanError = 2 /* ScanError.UnexpectedEndOfString */;
                    break;
                }
                const ch = text.charCodeAt(pos);
                if (ch === 34 /* CharacterCodes.doubleQuote */) {
                    result += text.substring(start, pos);
                    pos++;
                    break;
                }
                if (ch === 92 /* CharacterCodes.backslash */) {
                    result += text.substring(start, pos);
                    pos++;
                    if (pos >= len) {
                        scanError = 2 /* ScanError.UnexpectedEndOfString */;
                        break;
                    }
                    const ch2 = text.charCodeAt(pos++);
                    switch (ch2) {
                        case 34 /* CharacterCodes.doubleQuote */:
                            result += '\"';
                            break;
                        case 92 /* CharacterCodes.backslash */:
                            result += '\\';
                            break;
                        case 47 /* CharacterCodes.slash */:
                            result += '/';
                            break;
                        case 98 /* CharacterCodes.b */:
                            result += '\b';
                            break;
                        case 102 /* CharacterCodes.f */:
                            result += '\f';
                            break;
                        case 110 /* CharacterCodes.n */:
                            result += '\n';
                            break;
                        case 114 /* CharacterCodes.r */:
                            result += '\r';
                            break;
                        case 116 /* CharacterCodes.t */:
                            result += '\t';
                            break;
                        case 117 /* CharacterCodes.u */:
                            const ch3 = scanHexDigits(4, true);
                            if (ch3 >= 0) {
                                result += String.fromCharCode(ch3);
                            }
                            else {
                                scanError = 4 /* ScanError.InvalidUnicode */;
                            }
                            break;
                        default:
                            scanError = 5 /* ScanError.InvalidEscapeCharacter */;
                    }
                    start = pos;
                    continue;
                }
                if (ch >= 0 && ch <= 0x1f) {
                    if (isLineBreak(ch)) {
                        result += text.substring(start, pos);
                        scanError = 2 /* ScanError.UnexpectedEndOfString */;
                        break;
                    }
                    else {
                        scanError = 6 /* ScanError.InvalidCharacter */;
                        // mark as error but continue with string
                    }
                }
                pos++;
            }
            return result;
        }
        function scanNext() {
            value = '';
            scanError = 0 /* ScanError.None */;
            tokenOffset = pos;
            lineStartOffset = lineNumber;
            prevTokenLineStartOffset = tokenLineStartOffset;
            if (pos >= len) {
                // at the end
                tokenOffset = len;
                return token = 17 /* SyntaxKind.EOF */;
            }
            let code = text.charCodeAt(pos);
            // trivia: whitespace
            if (isWhiteSpace(code)) {
                do {
                    pos++;
                    value += String.fromCharCode(code);
                    code = text.charCodeAt(pos);
                } while (isWhiteSpace(code));
                return token = 15 /* SyntaxKind.Trivia */;
            }
            // trivia: newlines
            if (isLineBreak(code)) {
                pos++;
                value += String.fromCharCode(code);
                if (code === 13 /* CharacterCodes.carriageReturn */ && text.charCodeAt(pos) === 10 /* CharacterCodes.lineFeed */) {
                    pos++;
                    value += '\n';
                }
                lineNumber++;
                tokenLineStartOffset = pos;
                return token = 14 /* SyntaxKind.LineBreakTrivia */;
            }
            switch (code) {
                // tokens: []{}:,
                case 123 /* CharacterCodes.openBrace */:
                    pos++;
                    return token = 1 /* SyntaxKind.OpenBraceToken */;
                case 125 /* CharacterCodes.closeBrace */:
                    pos++;
                    return token = 2 /* SyntaxKind.CloseBraceToken */;
                case 91 /* CharacterCodes.openBracket */:
                    pos++;
                    return token = 3 /* SyntaxKind.OpenBracketToken */;
                case 93 /* CharacterCodes.closeBracket */:
                    pos++;
                    return token = 4 /* SyntaxKind.CloseBracketToken */;
                case 58 /* CharacterCodes.colon */:
                    pos++;
                    return token = 6 /* SyntaxKind.ColonToken */;
                case 44 /* CharacterCodes.comma */:
                    pos++;
                    return token = 5 /* SyntaxKind.CommaToken */;
                // strings
                case 34 /* CharacterCodes.doubleQuote */:
                    pos++;
                    value = scanString();
                    return token = 10 /* SyntaxKind.StringLiteral */;
                // comments
                case 47 /* CharacterCodes.slash */:
                    const start = pos - 1;
                    // Single-line comment
                    if (text.charCodeAt(pos + 1) === 47 /* CharacterCodes.slash */) {
                        pos += 2;
                        while (pos < len) {
                            if (isLineBreak(text.charCodeAt(pos))) {
                                break;
                            }
                            pos++;
                        }
                        value = text.substring(start, pos);
                        return token = 12 /* SyntaxKind.LineCommentTrivia */;
                    }
                    // Multi-line comment
                    if (text.charCodeAt(pos + 1) === 42 /* CharacterCodes.asterisk */) {
                        pos += 2;
                        const safeLength = len - 1; // For lookahead.
                        let commentClosed = false;
                        while (pos < safeLength) {
                            const ch = text.charCodeAt(pos);
                            if (ch === 42 /* CharacterCodes.asterisk */ && text.charCodeAt(pos + 1) === 47 /* CharacterCodes.slash */) {
                                pos += 2;
                                commentClosed = true;
                                break;
                            }
                            pos++;
                            if (isLineBreak(ch)) {
                                if (ch === 13 /* CharacterCodes.carriageReturn */ && text.charCodeAt(pos) === 10 /* CharacterCodes.lineFeed */) {
                                    pos++;
                                }
                                lineNumber++;
                                tokenLineStartOffset = pos;
                            }
                        }
                        if (!commentClosed) {
                            pos++;
                            scanError = 1 /* ScanError.UnexpectedEndOfComment */;
                        }
                        value = text.substring(start, pos);
                        return token = 13 /* SyntaxKind.BlockCommentTrivia */;
                    }
                    // just a single slash
                    value += String.fromCharCode(code);
                    pos++;
                    return token = 16 /* SyntaxKind.Unknown */;
                // numbers
                case 45 /* CharacterCodes.minus */:
                    value += String.fromCharCode(code);
                    pos++;
                    if (pos === len || !isDigit(text.charCodeAt(pos))) {
                        return token = 16 /* SyntaxKind.Unknown */;
                    }
                // found a minus, followed by a number so
                // we fall through to proceed with scanning
                // numbers
                case 48 /* CharacterCodes._0 */:
                case 49 /* CharacterCodes._1 */:
                case 50 /* CharacterCodes._2 */:
                case 51 /* CharacterCodes._3 */:
                case 52 /* CharacterCodes._4 */:
                case 53 /* CharacterCodes._5 */:
                case 54 /* CharacterCodes._6 */:
                case 55 /* CharacterCodes._7 */:
                case 56 /* CharacterCodes._8 */:
                case 57 /* CharacterCodes._9 */:
                    value += scanNumber();
                    return token = 11 /* SyntaxKind.NumericLiteral */;
                // literals and unknown symbols
                default:
                    // is a literal? Read the full word.
                    while (pos < len && isUnknownContentCharacter(code)) {
                        pos++;
                        code = text.charCodeAt(pos);
                    }
                    if (tokenOffset !== pos) {
                        value = text.substring(tokenOffset, pos);
                        // keywords: true, false, null
                        switch (value) {
                            case 'true': return token = 8 /* SyntaxKind.TrueKeyword */;
                            case 'false': return token = 9 /* SyntaxKind.FalseKeyword */;
                            case 'null': return token = 7 /* SyntaxKind.NullKeyword */;
                        }
                        return token = 16 /* SyntaxKind.Unknown */;
                    }
                    // some
                    value += String.fromCharCode(code);
                    pos++;
                    return token = 16 /* SyntaxKind.Unknown */;
            }
        }
        function isUnknownContentCharacter(code) {
            if (isWhiteSpace(code) || isLineBreak(code)) {
                return false;
            }
            switch (code) {
                case 125 /* CharacterCodes.closeBrace */:
                case 93 /* CharacterCodes.closeBracket */:
                case 123 /* CharacterCodes.openBrace */:
                case 91 /* CharacterCodes.openBracket */:
                case 34 /* CharacterCodes.doubleQuote */:
                case 58 /* CharacterCodes.colon */:
                case 44 /* CharacterCodes.comma */:
                case 47 /* CharacterCodes.slash */:
                    return false;
            }
            return true;
        }
        function scanNextNonTrivia() {
            let result;
            do {
                result = scanNext();
            } while (result >= 12 /* SyntaxKind.LineCommentTrivia */ && result <= 15 /* SyntaxKind.Trivia */);
            return result;
        }
        return {
            setPosition: setPosition,
            getPosition: () => pos,
            scan: ignoreTrivia ? scanNextNonTrivia : scanNext,
            getToken: () => token,
            getTokenValue: () => value,
            getTokenOffset: () => tokenOffset,
            getTokenLength: () => pos - tokenOffset,
            getTokenStartLine: () => lineStartOffset,
            getTokenStartCharacter: () => tokenOffset - prevTokenLineStartOffset,
            getTokenError: () => scanError,
        };
    }
    exports.createScanner = createScanner;
    function isWhiteSpace(ch) {
        return ch === 32 /* CharacterCodes.space */ || ch === 9 /* CharacterCodes.tab */;
    }
    function isLineBreak(ch) {
        return ch === 10 /* CharacterCodes.lineFeed */ || ch === 13 /* CharacterCodes.carriageReturn */;
    }
    function isDigit(ch) {
        return ch >= 48 /* CharacterCodes._0 */ && ch <= 57 /* CharacterCodes._9 */;
    }
    var CharacterCodes;
    (function (CharacterCodes) {
        CharacterCodes[CharacterCodes["lineFeed"] = 10] = "lineFeed";
        CharacterCodes[CharacterCodes["carriageReturn"] = 13] = "carriageReturn";
        CharacterCodes[CharacterCodes["space"] = 32] = "space";
        CharacterCodes[CharacterCodes["_0"] = 48] = "_0";
        CharacterCodes[CharacterCodes["_1"] = 49] = "_1";
        CharacterCodes[CharacterCodes["_2"] = 50] = "_2";
        CharacterCodes[CharacterCodes["_3"] = 51] = "_3";
        CharacterCodes[CharacterCodes["_4"] = 52] = "_4";
        CharacterCodes[CharacterCodes["_5"] = 53] = "_5";
        CharacterCodes[CharacterCodes["_6"] = 54] = "_6";
        CharacterCodes[CharacterCodes["_7"] = 55] = "_7";
        CharacterCodes[CharacterCodes["_8"] = 56] = "_8";
        CharacterCodes[CharacterCodes["_9"] = 57] = "_9";
        CharacterCodes[CharacterCodes["a"] = 97] = "a";
        CharacterCodes[CharacterCodes["b"] = 98] = "b";
        CharacterCodes[CharacterCodes["c"] = 99] = "c";
        CharacterCodes[CharacterCodes["d"] = 100] = "d";
        CharacterCodes[CharacterCodes["e"] = 101] = "e";
        CharacterCodes[CharacterCodes["f"] = 102] = "f";
        CharacterCodes[CharacterCodes["g"] = 103] = "g";
        CharacterCodes[CharacterCodes["h"] = 104] = "h";
        CharacterCodes[CharacterCodes["i"] = 105] = "i";
        CharacterCodes[CharacterCodes["j"] = 106] = "j";
        CharacterCodes[CharacterCodes["k"] = 107] = "k";
        CharacterCodes[CharacterCodes["l"] = 108] = "l";
        CharacterCodes[CharacterCodes["m"] = 109] = "m";
        CharacterCodes[CharacterCodes["n"] = 110] = "n";
        CharacterCodes[CharacterCodes["o"] = 111] = "o";
        CharacterCodes[CharacterCodes["p"] = 112] = "p";
        CharacterCodes[CharacterCodes["q"] = 113] = "q";
        CharacterCodes[CharacterCodes["r"] = 114] = "r";
        CharacterCodes[CharacterCodes["s"] = 115] = "s";
        CharacterCodes[CharacterCodes["t"] = 116] = "t";
        CharacterCodes[CharacterCodes["u"] = 117] = "u";
        CharacterCodes[CharacterCodes["v"] = 118] = "v";
        CharacterCodes[CharacterCodes["w"] = 119] = "w";
        CharacterCodes[CharacterCodes["x"] = 120] = "x";
        CharacterCodes[CharacterCodes["y"] = 121] = "y";
        CharacterCodes[CharacterCodes["z"] = 122] = "z";
        CharacterCodes[CharacterCodes["A"] = 65] = "A";
        CharacterCodes[CharacterCodes["B"] = 66] = "B";
        CharacterCodes[CharacterCodes["C"] = 67] = "C";
        CharacterCodes[CharacterCodes["D"] = 68] = "D";
        CharacterCodes[CharacterCodes["E"] = 69] = "E";
        CharacterCodes[CharacterCodes["F"] = 70] = "F";
        CharacterCodes[CharacterCodes["G"] = 71] = "G";
        CharacterCodes[CharacterCodes["H"] = 72] = "H";
        CharacterCodes[CharacterCodes["I"] = 73] = "I";
        CharacterCodes[CharacterCodes["J"] = 74] = "J";
        CharacterCodes[CharacterCodes["K"] = 75] = "K";
        CharacterCodes[CharacterCodes["L"] = 76] = "L";
        CharacterCodes[CharacterCodes["M"] = 77] = "M";
        CharacterCodes[CharacterCodes["N"] = 78] = "N";
        CharacterCodes[CharacterCodes["O"] = 79] = "O";
        CharacterCodes[CharacterCodes["P"] = 80] = "P";
        CharacterCodes[CharacterCodes["Q"] = 81] = "Q";
        CharacterCodes[CharacterCodes["R"] = 82] = "R";
        CharacterCodes[CharacterCodes["S"] = 83] = "S";
        CharacterCodes[CharacterCodes["T"] = 84] = "T";
        CharacterCodes[CharacterCodes["U"] = 85] = "U";
        CharacterCodes[CharacterCodes["V"] = 86] = "V";
        CharacterCodes[CharacterCodes["W"] = 87] = "W";
        CharacterCodes[CharacterCodes["X"] = 88] = "X";
        CharacterCodes[CharacterCodes["Y"] = 89] = "Y";
        CharacterCodes[CharacterCodes["Z"] = 90] = "Z";
        CharacterCodes[CharacterCodes["asterisk"] = 42] = "asterisk";
        CharacterCodes[CharacterCodes["backslash"] = 92] = "backslash";
        CharacterCodes[CharacterCodes["closeBrace"] = 125] = "closeBrace";
        CharacterCodes[CharacterCodes["closeBracket"] = 93] = "closeBracket";
        CharacterCodes[CharacterCodes["colon"] = 58] = "colon";
        CharacterCodes[CharacterCodes["comma"] = 44] = "comma";
        CharacterCodes[CharacterCodes["dot"] = 46] = "dot";
        CharacterCodes[CharacterCodes["doubleQuote"] = 34] = "doubleQuote";
        CharacterCodes[CharacterCodes["minus"] = 45] = "minus";
        CharacterCodes[CharacterCodes["openBrace"] = 123] = "openBrace";
        CharacterCodes[CharacterCodes["openBracket"] = 91] = "openBracket";
        CharacterCodes[CharacterCodes["plus"] = 43] = "plus";
        CharacterCodes[CharacterCodes["slash"] = 47] = "slash";
        CharacterCodes[CharacterCodes["formFeed"] = 12] = "formFeed";
        CharacterCodes[CharacterCodes["tab"] = 9] = "tab";
    })(CharacterCodes || (CharacterCodes = {}));
});


/***/ }),

/***/ 4579:
/***/ ((module, exports) => {

(function (factory) {
    if ( true && typeof module.exports === "object") {
        var v = factory(__WEBPACK_EXTERNAL_createRequire(import.meta.url), exports);
        if (v !== undefined) module.exports = v;
    }
    else if (typeof define === "function" && define.amd) {
        define(["require", "exports"], factory);
    }
})(function () {
    "use strict";
    Object.defineProperty(exports, "__esModule", ({ value: true }));
    exports.supportedEols = exports.cachedBreakLinesWithSpaces = exports.cachedSpaces = void 0;
    exports.cachedSpaces = new Array(20).fill(0).map((_, index) => {
        return ' '.repeat(index);
    });
    const maxCachedValues = 200;
    exports.cachedBreakLinesWithSpaces = {
        ' ': {
            '\n': new Array(maxCachedValues).fill(0).map((_, index) => {
                return '\n' + ' '.repeat(index);
            }),
            '\r': new Array(maxCachedValues).fill(0).map((_, index) => {
                return '\r' + ' '.repeat(index);
            }),
            '\r\n': new Array(maxCachedValues).fill(0).map((_, index) => {
                return '\r\n' + ' '.repeat(index);
            }),
        },
        '\t': {
            '\n': new Array(maxCachedValues).fill(0).map((_, index) => {
                return '\n' + '\t'.repeat(index);
            }),
            '\r': new Array(maxCachedValues).fill(0).map((_, index) => {
                return '\r' + '\t'.repeat(index);
            }),
            '\r\n': new Array(maxCachedValues).fill(0).map((_, index) => {
                return '\r\n' + '\t'.repeat(index);
            }),
        }
    };
    exports.supportedEols = ['\n', '\r', '\r\n'];
});


/***/ }),

/***/ 9547:
/***/ ((module, exports, __webpack_require__) => {

(function (factory) {
    if ( true && typeof module.exports === "object") {
        var v = factory(__WEBPACK_EXTERNAL_createRequire(import.meta.url), exports);
        if (v !== undefined) module.exports = v;
    }
    else if (typeof define === "function" && define.amd) {
        define(["require", "exports", "./impl/format", "./impl/edit", "./impl/scanner", "./impl/parser"], factory);
    }
})(function () {
    /*---------------------------------------------------------------------------------------------
     *  Copyright (c) Microsoft Corporation. All rights reserved.
     *  Licensed under the MIT License. See License.txt in the project root for license information.
     *--------------------------------------------------------------------------------------------*/
    'use strict';
    Object.defineProperty(exports, "__esModule", ({ value: true }));
    exports.applyEdits = exports.modify = exports.format = exports.printParseErrorCode = exports.ParseErrorCode = exports.stripComments = exports.visit = exports.getNodeValue = exports.getNodePath = exports.findNodeAtOffset = exports.findNodeAtLocation = exports.parseTree = exports.parse = exports.getLocation = exports.SyntaxKind = exports.ScanError = exports.createScanner = void 0;
    const formatter = __webpack_require__(6612);
    const edit = __webpack_require__(4807);
    const scanner = __webpack_require__(8525);
    const parser = __webpack_require__(5152);
    /**
     * Creates a JSON scanner on the given text.
     * If ignoreTrivia is set, whitespaces or comments are ignored.
     */
    exports.createScanner = scanner.createScanner;
    var ScanError;
    (function (ScanError) {
        ScanError[ScanError["None"] = 0] = "None";
        ScanError[ScanError["UnexpectedEndOfComment"] = 1] = "UnexpectedEndOfComment";
        ScanError[ScanError["UnexpectedEndOfString"] = 2] = "UnexpectedEndOfString";
        ScanError[ScanError["UnexpectedEndOfNumber"] = 3] = "UnexpectedEndOfNumber";
        ScanError[ScanError["InvalidUnicode"] = 4] = "InvalidUnicode";
        ScanError[ScanError["InvalidEscapeCharacter"] = 5] = "InvalidEscapeCharacter";
        ScanError[ScanError["InvalidCharacter"] = 6] = "InvalidCharacter";
    })(ScanError || (exports.ScanError = ScanError = {}));
    var SyntaxKind;
    (function (SyntaxKind) {
        SyntaxKind[SyntaxKind["OpenBraceToken"] = 1] = "OpenBraceToken";
        SyntaxKind[SyntaxKind["CloseBraceToken"] = 2] = "CloseBraceToken";
        SyntaxKind[SyntaxKind["OpenBracketToken"] = 3] = "OpenBracketToken";
        SyntaxKind[SyntaxKind["CloseBracketToken"] = 4] = "CloseBracketToken";
        SyntaxKind[SyntaxKind["CommaToken"] = 5] = "CommaToken";
        SyntaxKind[SyntaxKind["ColonToken"] = 6] = "ColonToken";
        SyntaxKind[SyntaxKind["NullKeyword"] = 7] = "NullKeyword";
        SyntaxKind[SyntaxKind["TrueKeyword"] = 8] = "TrueKeyword";
        SyntaxKind[SyntaxKind["FalseKeyword"] = 9] = "FalseKeyword";
        SyntaxKind[SyntaxKind["StringLiteral"] = 10] = "StringLiteral";
        SyntaxKind[SyntaxKind["NumericLiteral"] = 11] = "NumericLiteral";
        SyntaxKind[SyntaxKind["LineCommentTrivia"] = 12] = "LineCommentTrivia";
        SyntaxKind[SyntaxKind["BlockCommentTrivia"] = 13] = "BlockCommentTrivia";
        SyntaxKind[SyntaxKind["LineBreakTrivia"] = 14] = "LineBreakTrivia";
        SyntaxKind[SyntaxKind["Trivia"] = 15] = "Trivia";
        SyntaxKind[SyntaxKind["Unknown"] = 16] = "Unknown";
        SyntaxKind[SyntaxKind["EOF"] = 17] = "EOF";
    })(SyntaxKind || (exports.SyntaxKind = SyntaxKind = {}));
    /**
     * For a given offset, evaluate the location in the JSON document. Each segment in the location path is either a property name or an array index.
     */
    exports.getLocation = parser.getLocation;
    /**
     * Parses the given text and returns the object the JSON content represents. On invalid input, the parser tries to be as fault tolerant as possible, but still return a result.
     * Therefore, always check the errors list to find out if the input was valid.
     */
    exports.parse = parser.parse;
    /**
     * Parses the given text and returns a tree representation the JSON content. On invalid input, the parser tries to be as fault tolerant as possible, but still return a result.
     */
    exports.parseTree = parser.parseTree;
    /**
     * Finds the node at the given path in a JSON DOM.
     */
    exports.findNodeAtLocation = parser.findNodeAtLocation;
    /**
     * Finds the innermost node at the given offset. If includeRightBound is set, also finds nodes that end at the given offset.
     */
    exports.findNodeAtOffset = parser.findNodeAtOffset;
    /**
     * Gets the JSON path of the given JSON DOM node
     */
    exports.getNodePath = parser.getNodePath;
    /**
     * Evaluates the JavaScript object of the given JSON DOM node
     */
    exports.getNodeValue = parser.getNodeValue;
    /**
     * Parses the given text and invokes the visitor functions for each object, array and literal reached.
     */
    exports.visit = parser.visit;
    /**
     * Takes JSON with JavaScript-style comments and remove
     * them. Optionally replaces every none-newline character
     * of comments with a replaceCharacter
     */
    exports.stripComments = parser.stripComments;
    var ParseErrorCode;
    (function (ParseErrorCode) {
        ParseErrorCode[ParseErrorCode["InvalidSymbol"] = 1] = "InvalidSymbol";
        ParseErrorCode[ParseErrorCode["InvalidNumberFormat"] = 2] = "InvalidNumberFormat";
        ParseErrorCode[ParseErrorCode["PropertyNameExpected"] = 3] = "PropertyNameExpected";
        ParseErrorCode[ParseErrorCode["ValueExpected"] = 4] = "ValueExpected";
        ParseErrorCode[ParseErrorCode["ColonExpected"] = 5] = "ColonExpected";
        ParseErrorCode[ParseErrorCode["CommaExpected"] = 6] = "CommaExpected";
        ParseErrorCode[ParseErrorCode["CloseBraceExpected"] = 7] = "CloseBraceExpected";
        ParseErrorCode[ParseErrorCode["CloseBracketExpected"] = 8] = "CloseBracketExpected";
        ParseErrorCode[ParseErrorCode["EndOfFileExpected"] = 9] = "EndOfFileExpected";
        ParseErrorCode[ParseErrorCode["InvalidCommentToken"] = 10] = "InvalidCommentToken";
        ParseErrorCode[ParseErrorCode["UnexpectedEndOfComment"] = 11] = "UnexpectedEndOfComment";
        ParseErrorCode[ParseErrorCode["UnexpectedEndOfString"] = 12] = "UnexpectedEndOfString";
        ParseErrorCode[ParseErrorCode["UnexpectedEndOfNumber"] = 13] = "UnexpectedEndOfNumber";
        ParseErrorCode[ParseErrorCode["InvalidUnicode"] = 14] = "InvalidUnicode";
        ParseErrorCode[ParseErrorCode["InvalidEscapeCharacter"] = 15] = "InvalidEscapeCharacter";
        ParseErrorCode[ParseErrorCode["InvalidCharacter"] = 16] = "InvalidCharacter";
    })(ParseErrorCode || (exports.ParseErrorCode = ParseErrorCode = {}));
    function printParseErrorCode(code) {
        switch (code) {
            case 1 /* ParseErrorCode.InvalidSymbol */: return 'InvalidSymbol';
            case 2 /* ParseErrorCode.InvalidNumberFormat */: return 'InvalidNumberFormat';
            case 3 /* ParseErrorCode.PropertyNameExpected */: return 'PropertyNameExpected';
            case 4 /* ParseErrorCode.ValueExpected */: return 'ValueExpected';
            case 5 /* ParseErrorCode.ColonExpected */: return 'ColonExpected';
            case 6 /* ParseErrorCode.CommaExpected */: return 'CommaExpected';
            case 7 /* ParseErrorCode.CloseBraceExpected */: return 'CloseBraceExpected';
            case 8 /* ParseErrorCode.CloseBracketExpected */: return 'CloseBracketExpected';
            case 9 /* ParseErrorCode.EndOfFileExpected */: return 'EndOfFileExpected';
            case 10 /* ParseErrorCode.InvalidCommentToken */: return 'InvalidCommentToken';
            case 11 /* ParseErrorCode.UnexpectedEndOfComment */: return 'UnexpectedEndOfComment';
            case 12 /* ParseErrorCode.UnexpectedEndOfString */: return 'UnexpectedEndOfString';
            case 13 /* ParseErrorCode.UnexpectedEndOfNumber */: return 'UnexpectedEndOfNumber';
            case 14 /* ParseErrorCode.InvalidUnicode */: return 'InvalidUnicode';
            case 15 /* ParseErrorCode.InvalidEscapeCharacter */: return 'InvalidEscapeCharacter';
            case 16 /* ParseErrorCode.InvalidCharacter */: return 'InvalidCharacter';
        }
        return '<unknown ParseErrorCode>';
    }
    exports.printParseErrorCode = printParseErrorCode;
    /**
     * Computes the edit operations needed to format a JSON document.
     *
     * @param documentText The input text
     * @param range The range to format or `undefined` to format the full content
     * @param options The formatting options
     * @returns The edit operations describing the formatting changes to the original document following the format described in {@linkcode EditResult}.
     * To apply the edit operations to the input, use {@linkcode applyEdits}.
     */
    function format(documentText, range, options) {
        return formatter.format(documentText, range, options);
    }
    exports.format = format;
    /**
     * Computes the edit operations needed to modify a value in the JSON document.
     *
     * @param documentText The input text
     * @param path The path of the value to change. The path represents either to the document root, a property or an array item.
     * If the path points to an non-existing property or item, it will be created.
     * @param value The new value for the specified property or item. If the value is undefined,
     * the property or item will be removed.
     * @param options Options
     * @returns The edit operations describing the changes to the original document, following the format described in {@linkcode EditResult}.
     * To apply the edit operations to the input, use {@linkcode applyEdits}.
     */
    function modify(text, path, value, options) {
        return edit.setProperty(text, path, value, options);
    }
    exports.modify = modify;
    /**
     * Applies edits to an input string.
     * @param text The input text
     * @param edits Edit operations following the format described in {@linkcode EditResult}.
     * @returns The text with the applied edits.
     * @throws An error if the edit operations are not well-formed as described in {@linkcode EditResult}.
     */
    function applyEdits(text, edits) {
        let sortedEdits = edits.slice(0).sort((a, b) => {
            const diff = a.offset - b.offset;
            if (diff === 0) {
                return a.length - b.length;
            }
            return diff;
        });
        let lastModifiedOffset = text.length;
        for (let i = sortedEdits.length - 1; i >= 0; i--) {
            let e = sortedEdits[i];
            if (e.offset + e.length <= lastModifiedOffset) {
                text = edit.applyEdit(text, e);
            }
            else {
                throw new Error('Overlapping edit');
            }
            lastModifiedOffset = e.offset;
        }
        return text;
    }
    exports.applyEdits = applyEdits;
});


/***/ }),

/***/ 8018:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  OM: () => (/* reexport */ ByteVectorType),
  Kk: () => (/* reexport */ ContainerType),
  S6: () => (/* reexport */ ListCompositeType),
  iR: () => (/* reexport */ UintBigintType),
  O_: () => (/* reexport */ UintNumberType)
});

// UNUSED EXPORTS: ArrayType, BasicType, BitArray, BitArrayType, BitListType, BitVectorType, BooleanType, BranchNodeStruct, ByteArrayType, ByteListType, CompatibleUnionType, CompositeType, ContainerNodeStructTreeViewDU, ContainerNodeStructType, ListBasicTreeViewDU, ListBasicType, ListCompositeTreeViewDU, ListUintNum64Type, NoneType, OptionalType, PartialListCompositeType, ProfileType, ProgressiveBitListType, ProgressiveByteListType, ProgressiveContainerType, ProgressiveListBasicType, ProgressiveListCompositeType, ProgressiveSerializedListType, SerializedList, SerializedListType, StableContainerType, TreeView, TreeViewDU, Type, UnionType, VectorBasicType, VectorCompositeType, byteArrayEquals, deserializeUint8ArrayBitListFromBytes, fromHexString, getUint8ByteToBitBooleanArray, hash64, isBasicType, isCompositeType, progressiveSubtreeFillToContents, symbolCachedPermanentRoot, toHexString, upgradeToNewType

;// CONCATENATED MODULE: ./node_modules/@chainsafe/as-sha256/lib/alloc.js
const isNode = typeof process !== "undefined" && process.versions != null && process.versions.node != null;
/**
 * Where possible returns a Uint8Array of the requested size that references
 * uninitialized memory. Only use if you are certain you will immediately
 * overwrite every value in the returned `Uint8Array`.
 */
const alloc_allocUnsafe = isNode ? _allocUnsafeNode : _allocUnsafe;
function _allocUnsafe(size = 0) {
    return new Uint8Array(size);
}
function _allocUnsafeNode(size = 0) {
    const out = Buffer.allocUnsafe(size);
    return new Uint8Array(out.buffer, out.byteOffset, out.byteLength);
}
//# sourceMappingURL=alloc.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/as-sha256/lib/hashObject.js
/**
 * Pass 8 numbers in an object and set that to inputArray.
 * This function contains multiple same procedures but we intentionally
 * do it step by step to improve performance a bit.
 **/
function hashObjectToByteArray(obj, byteArr, offset) {
    let tmp = obj.h0;
    byteArr[0 + offset] = tmp & 0xff;
    tmp = tmp >> 8;
    byteArr[1 + offset] = tmp & 0xff;
    tmp = tmp >> 8;
    byteArr[2 + offset] = tmp & 0xff;
    tmp = tmp >> 8;
    byteArr[3 + offset] = tmp & 0xff;
    tmp = obj.h1;
    byteArr[4 + offset] = tmp & 0xff;
    tmp = tmp >> 8;
    byteArr[5 + offset] = tmp & 0xff;
    tmp = tmp >> 8;
    byteArr[6 + offset] = tmp & 0xff;
    tmp = tmp >> 8;
    byteArr[7 + offset] = tmp & 0xff;
    tmp = obj.h2;
    byteArr[8 + offset] = tmp & 0xff;
    tmp = tmp >> 8;
    byteArr[9 + offset] = tmp & 0xff;
    tmp = tmp >> 8;
    byteArr[10 + offset] = tmp & 0xff;
    tmp = tmp >> 8;
    byteArr[11 + offset] = tmp & 0xff;
    tmp = obj.h3;
    byteArr[12 + offset] = tmp & 0xff;
    tmp = tmp >> 8;
    byteArr[13 + offset] = tmp & 0xff;
    tmp = tmp >> 8;
    byteArr[14 + offset] = tmp & 0xff;
    tmp = tmp >> 8;
    byteArr[15 + offset] = tmp & 0xff;
    tmp = obj.h4;
    byteArr[16 + offset] = tmp & 0xff;
    tmp = tmp >> 8;
    byteArr[17 + offset] = tmp & 0xff;
    tmp = tmp >> 8;
    byteArr[18 + offset] = tmp & 0xff;
    tmp = tmp >> 8;
    byteArr[19 + offset] = tmp & 0xff;
    tmp = obj.h5;
    byteArr[20 + offset] = tmp & 0xff;
    tmp = tmp >> 8;
    byteArr[21 + offset] = tmp & 0xff;
    tmp = tmp >> 8;
    byteArr[22 + offset] = tmp & 0xff;
    tmp = tmp >> 8;
    byteArr[23 + offset] = tmp & 0xff;
    tmp = obj.h6;
    byteArr[24 + offset] = tmp & 0xff;
    tmp = tmp >> 8;
    byteArr[25 + offset] = tmp & 0xff;
    tmp = tmp >> 8;
    byteArr[26 + offset] = tmp & 0xff;
    tmp = tmp >> 8;
    byteArr[27 + offset] = tmp & 0xff;
    tmp = obj.h7;
    byteArr[28 + offset] = tmp & 0xff;
    tmp = tmp >> 8;
    byteArr[29 + offset] = tmp & 0xff;
    tmp = tmp >> 8;
    byteArr[30 + offset] = tmp & 0xff;
    tmp = tmp >> 8;
    byteArr[31 + offset] = tmp & 0xff;
}
/**
 * Parse outputArray into an object of 8 numbers.
 * This is the order that makes Uint32Array the same to Uint8Array
 * This function contains multiple same procedures but we intentionally
 * do it step by step to improve performance a bit.
 **/
function hashObject_byteArrayToHashObject(byteArr, offset) {
    const result = {
        h0: 0,
        h1: 0,
        h2: 0,
        h3: 0,
        h4: 0,
        h5: 0,
        h6: 0,
        h7: 0,
    };
    byteArrayIntoHashObject(byteArr, offset, result);
    return result;
}
/**
 * Same to above but this set result to the output param to save memory.
 */
function byteArrayIntoHashObject(byteArr, offset, output) {
    let tmp = 0;
    tmp |= byteArr[3 + offset] & 0xff;
    tmp = tmp << 8;
    tmp |= byteArr[2 + offset] & 0xff;
    tmp = tmp << 8;
    tmp |= byteArr[1 + offset] & 0xff;
    tmp = tmp << 8;
    tmp |= byteArr[0 + offset] & 0xff;
    output.h0 = tmp;
    tmp = 0;
    tmp |= byteArr[7 + offset] & 0xff;
    tmp = tmp << 8;
    tmp |= byteArr[6 + offset] & 0xff;
    tmp = tmp << 8;
    tmp |= byteArr[5 + offset] & 0xff;
    tmp = tmp << 8;
    tmp |= byteArr[4 + offset] & 0xff;
    output.h1 = tmp;
    tmp = 0;
    tmp |= byteArr[11 + offset] & 0xff;
    tmp = tmp << 8;
    tmp |= byteArr[10 + offset] & 0xff;
    tmp = tmp << 8;
    tmp |= byteArr[9 + offset] & 0xff;
    tmp = tmp << 8;
    tmp |= byteArr[8 + offset] & 0xff;
    output.h2 = tmp;
    tmp = 0;
    tmp |= byteArr[15 + offset] & 0xff;
    tmp = tmp << 8;
    tmp |= byteArr[14 + offset] & 0xff;
    tmp = tmp << 8;
    tmp |= byteArr[13 + offset] & 0xff;
    tmp = tmp << 8;
    tmp |= byteArr[12 + offset] & 0xff;
    output.h3 = tmp;
    tmp = 0;
    tmp |= byteArr[19 + offset] & 0xff;
    tmp = tmp << 8;
    tmp |= byteArr[18 + offset] & 0xff;
    tmp = tmp << 8;
    tmp |= byteArr[17 + offset] & 0xff;
    tmp = tmp << 8;
    tmp |= byteArr[16 + offset] & 0xff;
    output.h4 = tmp;
    tmp = 0;
    tmp |= byteArr[23 + offset] & 0xff;
    tmp = tmp << 8;
    tmp |= byteArr[22 + offset] & 0xff;
    tmp = tmp << 8;
    tmp |= byteArr[21 + offset] & 0xff;
    tmp = tmp << 8;
    tmp |= byteArr[20 + offset] & 0xff;
    output.h5 = tmp;
    tmp = 0;
    tmp |= byteArr[27 + offset] & 0xff;
    tmp = tmp << 8;
    tmp |= byteArr[26 + offset] & 0xff;
    tmp = tmp << 8;
    tmp |= byteArr[25 + offset] & 0xff;
    tmp = tmp << 8;
    tmp |= byteArr[24 + offset] & 0xff;
    output.h6 = tmp;
    tmp = 0;
    tmp |= byteArr[31 + offset] & 0xff;
    tmp = tmp << 8;
    tmp |= byteArr[30 + offset] & 0xff;
    tmp = tmp << 8;
    tmp |= byteArr[29 + offset] & 0xff;
    tmp = tmp << 8;
    tmp |= byteArr[28 + offset] & 0xff;
    output.h7 = tmp;
}
//# sourceMappingURL=hashObject.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/as-sha256/lib/wasmCode.js
// This file was autogenerated by scripts/codegen.ts
// DO NOT modify this file by hand!
// biome-ignore format:
const wasmCode = Uint8Array.from([0, 97, 115, 109, 1, 0, 0, 0, 1, 43, 8, 96, 2, 127, 127, 0, 96, 1, 127, 0, 96, 1, 127, 1, 127, 96, 2, 127, 127, 1, 127, 96, 0, 0, 96, 3, 127, 127, 127, 0, 96, 4, 127, 127, 127, 127, 0, 96, 3, 127, 127, 126, 0, 2, 13, 1, 3, 101, 110, 118, 5, 97, 98, 111, 114, 116, 0, 6, 3, 23, 22, 0, 0, 0, 0, 0, 7, 2, 3, 3, 2, 4, 5, 1, 2, 5, 0, 1, 1, 0, 1, 1, 4, 5, 3, 1, 0, 1, 6, 187, 1, 37, 127, 0, 65, 4, 11, 127, 0, 65, 128, 4, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 0, 65, 0, 11, 7, 169, 1, 13, 8, 72, 65, 83, 95, 83, 73, 77, 68, 3, 36, 22, 98, 97, 116, 99, 104, 72, 97, 115, 104, 52, 85, 105, 110, 116, 65, 114, 114, 97, 121, 54, 52, 115, 0, 17, 26, 98, 97, 116, 99, 104, 72, 97, 115, 104, 52, 72, 97, 115, 104, 79, 98, 106, 101, 99, 116, 73, 110, 112, 117, 116, 115, 0, 18, 12, 73, 78, 80, 85, 84, 95, 76, 69, 78, 71, 84, 72, 3, 1, 15, 80, 65, 82, 65, 76, 76, 69, 76, 95, 70, 65, 67, 84, 79, 82, 3, 0, 5, 105, 110, 112, 117, 116, 3, 30, 6, 111, 117, 116, 112, 117, 116, 3, 32, 4, 105, 110, 105, 116, 0, 11, 6, 117, 112, 100, 97, 116, 101, 0, 19, 5, 102, 105, 110, 97, 108, 0, 20, 6, 100, 105, 103, 101, 115, 116, 0, 21, 8, 100, 105, 103, 101, 115, 116, 54, 52, 0, 16, 6, 109, 101, 109, 111, 114, 121, 2, 0, 8, 1, 22, 12, 1, 18, 10, 153, 23, 22, 9, 0, 32, 0, 32, 1, 54, 2, 0, 11, 9, 0, 32, 0, 32, 1, 54, 2, 4, 11, 9, 0, 32, 0, 32, 1, 54, 2, 8, 11, 192, 1, 1, 4, 127, 32, 1, 40, 2, 0, 65, 124, 113, 34, 3, 65, 128, 2, 73, 4, 127, 32, 3, 65, 4, 118, 5, 65, 31, 65, 252, 255, 255, 255, 3, 32, 3, 32, 3, 65, 252, 255, 255, 255, 3, 79, 27, 34, 3, 103, 107, 34, 4, 65, 7, 107, 33, 2, 32, 3, 32, 4, 65, 4, 107, 118, 65, 16, 115, 11, 33, 3, 32, 1, 40, 2, 8, 33, 5, 32, 1, 40, 2, 4, 34, 4, 4, 64, 32, 4, 32, 5, 16, 3, 11, 32, 5, 4, 64, 32, 5, 32, 4, 16, 2, 11, 32, 1, 32, 0, 32, 2, 65, 4, 116, 32, 3, 106, 65, 2, 116, 106, 34, 1, 40, 2, 96, 70, 4, 64, 32, 1, 32, 5, 54, 2, 96, 32, 5, 69, 4, 64, 32, 0, 32, 2, 65, 2, 116, 106, 34, 1, 40, 2, 4, 65, 126, 32, 3, 119, 113, 33, 3, 32, 1, 32, 3, 54, 2, 4, 32, 3, 69, 4, 64, 32, 0, 32, 0, 40, 2, 0, 65, 126, 32, 2, 119, 113, 16, 1, 11, 11, 11, 11, 181, 2, 1, 5, 127, 32, 1, 40, 2, 0, 33, 3, 32, 1, 65, 4, 106, 32, 1, 40, 2, 0, 65, 124, 113, 106, 34, 4, 40, 2, 0, 34, 2, 65, 1, 113, 4, 64, 32, 0, 32, 4, 16, 4, 32, 1, 32, 3, 65, 4, 106, 32, 2, 65, 124, 113, 106, 34, 3, 16, 1, 32, 1, 65, 4, 106, 32, 1, 40, 2, 0, 65, 124, 113, 106, 34, 4, 40, 2, 0, 33, 2, 11, 32, 3, 65, 2, 113, 4, 64, 32, 1, 65, 4, 107, 40, 2, 0, 34, 1, 40, 2, 0, 33, 6, 32, 0, 32, 1, 16, 4, 32, 1, 32, 6, 65, 4, 106, 32, 3, 65, 124, 113, 106, 34, 3, 16, 1, 11, 32, 4, 32, 2, 65, 2, 114, 16, 1, 32, 4, 65, 4, 107, 32, 1, 54, 2, 0, 32, 0, 32, 3, 65, 124, 113, 34, 2, 65, 128, 2, 73, 4, 127, 32, 2, 65, 4, 118, 5, 65, 31, 65, 252, 255, 255, 255, 3, 32, 2, 32, 2, 65, 252, 255, 255, 255, 3, 79, 27, 34, 2, 103, 107, 34, 3, 65, 7, 107, 33, 5, 32, 2, 32, 3, 65, 4, 107, 118, 65, 16, 115, 11, 34, 2, 32, 5, 65, 4, 116, 106, 65, 2, 116, 106, 40, 2, 96, 33, 3, 32, 1, 65, 0, 16, 2, 32, 1, 32, 3, 16, 3, 32, 3, 4, 64, 32, 3, 32, 1, 16, 2, 11, 32, 0, 32, 5, 65, 4, 116, 32, 2, 106, 65, 2, 116, 106, 32, 1, 54, 2, 96, 32, 0, 32, 0, 40, 2, 0, 65, 1, 32, 5, 116, 114, 16, 1, 32, 0, 32, 5, 65, 2, 116, 106, 34, 0, 32, 0, 40, 2, 4, 65, 1, 32, 2, 116, 114, 54, 2, 4, 11, 130, 1, 1, 3, 127, 32, 1, 65, 19, 106, 65, 112, 113, 65, 4, 107, 33, 1, 32, 0, 40, 2, 160, 12, 34, 3, 4, 64, 32, 3, 32, 1, 65, 16, 107, 34, 5, 70, 4, 64, 32, 3, 40, 2, 0, 33, 4, 32, 5, 33, 1, 11, 11, 32, 2, 167, 65, 112, 113, 32, 1, 107, 34, 3, 65, 20, 73, 4, 64, 15, 11, 32, 1, 32, 4, 65, 2, 113, 32, 3, 65, 8, 107, 34, 3, 65, 1, 114, 114, 16, 1, 32, 1, 65, 0, 16, 2, 32, 1, 65, 0, 16, 3, 32, 1, 65, 4, 106, 32, 3, 106, 34, 3, 65, 2, 16, 1, 32, 0, 32, 3, 54, 2, 160, 12, 32, 0, 32, 1, 16, 5, 11, 29, 0, 32, 0, 65, 1, 65, 27, 32, 0, 103, 107, 116, 106, 65, 1, 107, 32, 0, 32, 0, 65, 254, 255, 255, 255, 1, 73, 27, 11, 142, 1, 1, 2, 127, 32, 1, 65, 128, 2, 73, 4, 127, 32, 1, 65, 4, 118, 5, 65, 31, 32, 1, 16, 7, 34, 1, 103, 107, 34, 3, 65, 7, 107, 33, 2, 32, 1, 32, 3, 65, 4, 107, 118, 65, 16, 115, 11, 33, 1, 32, 0, 32, 2, 65, 2, 116, 106, 40, 2, 4, 65, 127, 32, 1, 116, 113, 34, 1, 4, 127, 32, 0, 32, 1, 104, 32, 2, 65, 4, 116, 106, 65, 2, 116, 106, 40, 2, 96, 5, 32, 0, 40, 2, 0, 65, 127, 32, 2, 65, 1, 106, 116, 113, 34, 1, 4, 127, 32, 0, 32, 0, 32, 1, 104, 34, 0, 65, 2, 116, 106, 40, 2, 4, 104, 32, 0, 65, 4, 116, 106, 65, 2, 116, 106, 40, 2, 96, 5, 65, 0, 11, 11, 11, 148, 2, 1, 3, 127, 32, 1, 65, 252, 255, 255, 255, 3, 75, 4, 64, 65, 176, 14, 65, 176, 15, 65, 205, 3, 65, 29, 16, 0, 0, 11, 32, 0, 65, 12, 32, 1, 65, 19, 106, 65, 112, 113, 65, 4, 107, 32, 1, 65, 12, 77, 27, 34, 1, 16, 8, 34, 2, 69, 4, 64, 32, 1, 65, 128, 2, 79, 4, 127, 32, 1, 16, 7, 5, 32, 1, 11, 33, 2, 63, 0, 34, 3, 32, 2, 65, 4, 32, 0, 40, 2, 160, 12, 32, 3, 65, 16, 116, 65, 4, 107, 71, 116, 106, 65, 255, 255, 3, 106, 65, 128, 128, 124, 113, 65, 16, 118, 34, 2, 32, 2, 32, 3, 72, 27, 64, 0, 65, 0, 72, 4, 64, 32, 2, 64, 0, 65, 0, 72, 4, 64, 0, 11, 11, 32, 0, 32, 3, 65, 16, 116, 63, 0, 172, 66, 16, 134, 16, 6, 32, 0, 32, 1, 16, 8, 33, 2, 11, 32, 2, 40, 2, 0, 26, 32, 0, 32, 2, 16, 4, 32, 2, 40, 2, 0, 34, 3, 65, 124, 113, 32, 1, 107, 34, 4, 65, 16, 79, 4, 64, 32, 2, 32, 1, 32, 3, 65, 2, 113, 114, 16, 1, 32, 2, 65, 4, 106, 32, 1, 106, 34, 1, 32, 4, 65, 4, 107, 65, 1, 114, 16, 1, 32, 0, 32, 1, 16, 5, 5, 32, 2, 32, 3, 65, 126, 113, 16, 1, 32, 2, 65, 4, 106, 32, 2, 40, 2, 0, 65, 124, 113, 106, 34, 0, 32, 0, 40, 2, 0, 65, 125, 113, 16, 1, 11, 32, 2, 11, 169, 2, 1, 3, 127, 32, 0, 65, 252, 255, 255, 255, 3, 75, 4, 64, 65, 192, 13, 65, 240, 13, 65, 52, 65, 43, 16, 0, 0, 11, 32, 0, 65, 236, 255, 255, 255, 3, 75, 4, 64, 65, 176, 14, 65, 240, 14, 65, 253, 0, 65, 30, 16, 0, 0, 11, 35, 23, 69, 4, 64, 63, 0, 34, 2, 65, 0, 76, 4, 127, 65, 1, 32, 2, 107, 64, 0, 65, 0, 72, 5, 65, 0, 11, 4, 64, 0, 11, 65, 128, 16, 65, 0, 16, 1, 65, 160, 28, 65, 0, 54, 2, 0, 3, 64, 32, 1, 65, 23, 73, 4, 64, 32, 1, 65, 2, 116, 65, 128, 16, 106, 65, 0, 54, 2, 4, 65, 0, 33, 2, 3, 64, 32, 2, 65, 16, 73, 4, 64, 32, 1, 65, 4, 116, 32, 2, 106, 65, 2, 116, 65, 128, 16, 106, 65, 0, 54, 2, 96, 32, 2, 65, 1, 106, 33, 2, 12, 1, 11, 11, 32, 1, 65, 1, 106, 33, 1, 12, 1, 11, 11, 65, 128, 16, 65, 164, 28, 63, 0, 172, 66, 16, 134, 16, 6, 65, 128, 16, 36, 23, 11, 35, 23, 32, 0, 65, 16, 106, 16, 9, 34, 2, 65, 1, 54, 2, 12, 32, 2, 32, 0, 54, 2, 16, 35, 24, 34, 3, 40, 2, 8, 33, 1, 32, 2, 32, 3, 16, 2, 32, 2, 32, 1, 16, 3, 32, 1, 32, 2, 32, 1, 40, 2, 4, 65, 3, 113, 114, 16, 2, 32, 3, 32, 2, 16, 3, 35, 25, 32, 2, 40, 2, 0, 65, 124, 113, 65, 4, 106, 106, 36, 25, 32, 2, 65, 20, 106, 34, 1, 65, 0, 32, 0, 252, 11, 0, 32, 1, 11, 74, 0, 65, 231, 204, 167, 208, 6, 36, 4, 65, 133, 221, 158, 219, 123, 36, 5, 65, 242, 230, 187, 227, 3, 36, 6, 65, 186, 234, 191, 170, 122, 36, 7, 65, 255, 164, 185, 136, 5, 36, 8, 65, 140, 209, 149, 216, 121, 36, 9, 65, 171, 179, 143, 252, 1, 36, 10, 65, 153, 154, 131, 223, 5, 36, 11, 65, 0, 36, 34, 65, 0, 36, 35, 11, 233, 3, 1, 1, 127, 35, 4, 36, 12, 35, 5, 36, 13, 35, 6, 36, 14, 35, 7, 36, 15, 35, 8, 36, 16, 35, 9, 36, 17, 35, 10, 36, 18, 35, 11, 36, 19, 65, 0, 36, 20, 3, 64, 35, 20, 65, 16, 73, 4, 64, 32, 0, 35, 20, 65, 2, 116, 106, 32, 1, 35, 20, 32, 2, 108, 65, 2, 116, 34, 3, 65, 3, 106, 106, 45, 0, 0, 32, 1, 32, 3, 106, 45, 0, 0, 65, 24, 116, 32, 1, 32, 3, 65, 1, 106, 106, 45, 0, 0, 65, 16, 116, 114, 32, 1, 32, 3, 65, 2, 106, 106, 45, 0, 0, 65, 8, 116, 114, 114, 54, 2, 0, 35, 20, 65, 1, 106, 36, 20, 12, 1, 11, 11, 65, 16, 36, 20, 3, 64, 35, 20, 65, 192, 0, 73, 4, 64, 32, 0, 35, 20, 65, 2, 116, 106, 32, 0, 35, 20, 65, 16, 107, 65, 2, 116, 106, 40, 2, 0, 32, 0, 35, 20, 65, 7, 107, 65, 2, 116, 106, 40, 2, 0, 32, 0, 35, 20, 65, 2, 107, 65, 2, 116, 106, 40, 2, 0, 34, 1, 65, 17, 120, 32, 1, 65, 19, 120, 115, 32, 1, 65, 10, 118, 115, 106, 32, 0, 35, 20, 65, 15, 107, 65, 2, 116, 106, 40, 2, 0, 34, 1, 65, 7, 120, 32, 1, 65, 18, 120, 115, 32, 1, 65, 3, 118, 115, 106, 106, 54, 2, 0, 35, 20, 65, 1, 106, 36, 20, 12, 1, 11, 11, 65, 0, 36, 20, 3, 64, 35, 20, 65, 192, 0, 73, 4, 64, 32, 0, 35, 20, 65, 2, 116, 34, 1, 106, 40, 2, 0, 32, 1, 35, 2, 106, 40, 2, 0, 35, 19, 35, 16, 34, 1, 65, 6, 120, 32, 1, 65, 11, 120, 115, 32, 1, 65, 25, 120, 115, 106, 35, 16, 34, 1, 35, 17, 113, 35, 18, 32, 1, 65, 127, 115, 113, 115, 106, 106, 106, 36, 21, 35, 12, 34, 1, 65, 2, 120, 32, 1, 65, 13, 120, 115, 32, 1, 65, 22, 120, 115, 35, 13, 34, 1, 35, 14, 34, 2, 113, 32, 1, 35, 12, 34, 1, 113, 32, 1, 32, 2, 113, 115, 115, 106, 36, 22, 35, 18, 36, 19, 35, 17, 36, 18, 35, 16, 36, 17, 35, 15, 35, 21, 106, 36, 16, 35, 14, 36, 15, 35, 13, 36, 14, 35, 12, 36, 13, 35, 21, 35, 22, 106, 36, 12, 35, 20, 65, 1, 106, 36, 20, 12, 1, 11, 11, 35, 4, 35, 12, 106, 36, 4, 35, 5, 35, 13, 106, 36, 5, 35, 6, 35, 14, 106, 36, 6, 35, 7, 35, 15, 106, 36, 7, 35, 8, 35, 16, 106, 36, 8, 35, 9, 35, 17, 106, 36, 9, 35, 10, 35, 18, 106, 36, 10, 35, 11, 35, 19, 106, 36, 11, 11, 253, 1, 1, 2, 127, 35, 4, 36, 12, 35, 5, 36, 13, 35, 6, 36, 14, 35, 7, 36, 15, 35, 8, 36, 16, 35, 9, 36, 17, 35, 10, 36, 18, 35, 11, 36, 19, 65, 0, 36, 20, 3, 64, 35, 20, 65, 192, 0, 73, 4, 64, 32, 0, 35, 20, 65, 2, 116, 106, 40, 2, 0, 35, 19, 35, 16, 34, 1, 65, 6, 120, 32, 1, 65, 11, 120, 115, 32, 1, 65, 25, 120, 115, 106, 35, 16, 34, 1, 35, 17, 113, 35, 18, 32, 1, 65, 127, 115, 113, 115, 106, 106, 36, 21, 35, 12, 34, 1, 65, 2, 120, 32, 1, 65, 13, 120, 115, 32, 1, 65, 22, 120, 115, 35, 13, 34, 2, 35, 14, 34, 1, 113, 32, 2, 35, 12, 34, 2, 113, 32, 1, 32, 2, 113, 115, 115, 106, 36, 22, 35, 18, 36, 19, 35, 17, 36, 18, 35, 16, 36, 17, 35, 15, 35, 21, 106, 36, 16, 35, 14, 36, 15, 35, 13, 36, 14, 35, 12, 36, 13, 35, 21, 35, 22, 106, 36, 12, 35, 20, 65, 1, 106, 36, 20, 12, 1, 11, 11, 35, 4, 35, 12, 106, 36, 4, 35, 5, 35, 13, 106, 36, 5, 35, 6, 35, 14, 106, 36, 6, 35, 7, 35, 15, 106, 36, 7, 35, 8, 35, 16, 106, 36, 8, 35, 9, 35, 17, 106, 36, 9, 35, 10, 35, 18, 106, 36, 10, 35, 11, 35, 19, 106, 36, 11, 11, 25, 0, 32, 0, 65, 128, 254, 131, 120, 113, 65, 8, 119, 32, 0, 65, 255, 129, 252, 7, 113, 65, 8, 120, 114, 11, 88, 0, 16, 11, 35, 29, 32, 0, 32, 2, 16, 12, 35, 3, 16, 13, 32, 1, 35, 4, 16, 14, 54, 2, 0, 32, 1, 35, 5, 16, 14, 54, 2, 4, 32, 1, 35, 6, 16, 14, 54, 2, 8, 32, 1, 35, 7, 16, 14, 54, 2, 12, 32, 1, 35, 8, 16, 14, 54, 2, 16, 32, 1, 35, 9, 16, 14, 54, 2, 20, 32, 1, 35, 10, 16, 14, 54, 2, 24, 32, 1, 35, 11, 16, 14, 54, 2, 28, 11, 10, 0, 32, 0, 32, 1, 65, 1, 16, 15, 11, 42, 1, 1, 127, 3, 64, 32, 1, 65, 4, 72, 4, 64, 35, 31, 32, 1, 65, 6, 116, 106, 32, 0, 32, 1, 65, 5, 116, 106, 16, 16, 32, 1, 65, 1, 106, 33, 1, 12, 1, 11, 11, 11, 44, 1, 1, 127, 3, 64, 32, 1, 65, 4, 72, 4, 64, 35, 31, 32, 1, 65, 2, 116, 106, 32, 0, 32, 1, 65, 5, 116, 106, 65, 4, 16, 15, 32, 1, 65, 1, 106, 33, 1, 12, 1, 11, 11, 11, 178, 1, 1, 2, 127, 35, 35, 32, 1, 106, 36, 35, 35, 34, 4, 64, 65, 192, 0, 35, 34, 107, 34, 2, 32, 1, 76, 4, 64, 35, 27, 35, 34, 106, 32, 0, 32, 2, 252, 10, 0, 0, 35, 34, 32, 2, 106, 36, 34, 65, 192, 0, 35, 34, 107, 33, 2, 32, 1, 65, 192, 0, 35, 34, 107, 107, 33, 1, 35, 29, 35, 27, 65, 1, 16, 12, 65, 0, 36, 34, 5, 35, 27, 35, 34, 106, 32, 0, 32, 1, 252, 10, 0, 0, 35, 34, 32, 1, 106, 36, 34, 15, 11, 11, 3, 64, 32, 3, 32, 1, 65, 192, 0, 109, 72, 4, 64, 35, 29, 32, 0, 32, 2, 106, 65, 1, 16, 12, 32, 3, 65, 1, 106, 33, 3, 32, 2, 65, 64, 107, 33, 2, 12, 1, 11, 11, 32, 1, 65, 63, 113, 34, 1, 4, 64, 35, 27, 35, 34, 106, 32, 0, 32, 2, 106, 32, 1, 252, 10, 0, 0, 35, 34, 32, 1, 106, 36, 34, 11, 11, 235, 1, 1, 2, 127, 35, 27, 35, 34, 106, 65, 128, 1, 58, 0, 0, 35, 34, 65, 1, 106, 36, 34, 35, 34, 65, 56, 74, 4, 64, 35, 27, 35, 34, 106, 34, 1, 65, 192, 0, 35, 34, 107, 106, 33, 2, 3, 64, 32, 1, 32, 2, 73, 4, 64, 32, 1, 65, 0, 58, 0, 0, 32, 1, 65, 1, 106, 33, 1, 12, 1, 11, 11, 35, 29, 35, 27, 65, 1, 16, 12, 65, 0, 36, 34, 11, 35, 27, 35, 34, 106, 34, 1, 65, 56, 35, 34, 107, 106, 33, 2, 3, 64, 32, 1, 32, 2, 73, 4, 64, 32, 1, 65, 0, 58, 0, 0, 32, 1, 65, 1, 106, 33, 1, 12, 1, 11, 11, 35, 27, 35, 35, 65, 128, 128, 128, 128, 2, 109, 16, 14, 54, 2, 56, 35, 27, 35, 35, 65, 3, 116, 16, 14, 54, 2, 60, 35, 29, 35, 27, 65, 1, 16, 12, 32, 0, 35, 4, 16, 14, 54, 2, 0, 32, 0, 35, 5, 16, 14, 54, 2, 4, 32, 0, 35, 6, 16, 14, 54, 2, 8, 32, 0, 35, 7, 16, 14, 54, 2, 12, 32, 0, 35, 8, 16, 14, 54, 2, 16, 32, 0, 35, 9, 16, 14, 54, 2, 20, 32, 0, 35, 10, 16, 14, 54, 2, 24, 32, 0, 35, 11, 16, 14, 54, 2, 28, 11, 14, 0, 16, 11, 35, 31, 32, 0, 16, 19, 35, 33, 16, 20, 11, 82, 0, 65, 196, 10, 40, 2, 0, 36, 2, 65, 148, 13, 40, 2, 0, 36, 3, 65, 224, 15, 65, 224, 15, 16, 2, 65, 224, 15, 65, 224, 15, 16, 3, 65, 224, 15, 36, 24, 65, 192, 0, 16, 10, 36, 26, 35, 26, 36, 27, 65, 128, 8, 16, 10, 36, 28, 35, 28, 36, 29, 65, 128, 4, 16, 10, 36, 30, 35, 30, 36, 31, 65, 32, 16, 10, 36, 32, 35, 32, 36, 33, 11, 11, 253, 6, 18, 0, 65, 140, 8, 11, 2, 28, 1, 0, 65, 152, 8, 11, 136, 2, 1, 0, 0, 0, 0, 1, 0, 0, 152, 47, 138, 66, 145, 68, 55, 113, 207, 251, 192, 181, 165, 219, 181, 233, 91, 194, 86, 57, 241, 17, 241, 89, 164, 130, 63, 146, 213, 94, 28, 171, 152, 170, 7, 216, 1, 91, 131, 18, 190, 133, 49, 36, 195, 125, 12, 85, 116, 93, 190, 114, 254, 177, 222, 128, 167, 6, 220, 155, 116, 241, 155, 193, 193, 105, 155, 228, 134, 71, 190, 239, 198, 157, 193, 15, 204, 161, 12, 36, 111, 44, 233, 45, 170, 132, 116, 74, 220, 169, 176, 92, 218, 136, 249, 118, 82, 81, 62, 152, 109, 198, 49, 168, 200, 39, 3, 176, 199, 127, 89, 191, 243, 11, 224, 198, 71, 145, 167, 213, 81, 99, 202, 6, 103, 41, 41, 20, 133, 10, 183, 39, 56, 33, 27, 46, 252, 109, 44, 77, 19, 13, 56, 83, 84, 115, 10, 101, 187, 10, 106, 118, 46, 201, 194, 129, 133, 44, 114, 146, 161, 232, 191, 162, 75, 102, 26, 168, 112, 139, 75, 194, 163, 81, 108, 199, 25, 232, 146, 209, 36, 6, 153, 214, 133, 53, 14, 244, 112, 160, 106, 16, 22, 193, 164, 25, 8, 108, 55, 30, 76, 119, 72, 39, 181, 188, 176, 52, 179, 12, 28, 57, 74, 170, 216, 78, 79, 202, 156, 91, 243, 111, 46, 104, 238, 130, 143, 116, 111, 99, 165, 120, 20, 120, 200, 132, 8, 2, 199, 140, 250, 255, 190, 144, 235, 108, 80, 164, 247, 163, 249, 190, 242, 120, 113, 198, 0, 65, 172, 10, 11, 1, 44, 0, 65, 184, 10, 11, 21, 4, 0, 0, 0, 16, 0, 0, 0, 32, 4, 0, 0, 32, 4, 0, 0, 0, 1, 0, 0, 64, 0, 65, 220, 10, 11, 2, 28, 1, 0, 65, 232, 10, 11, 136, 2, 1, 0, 0, 0, 0, 1, 0, 0, 152, 47, 138, 194, 145, 68, 55, 113, 207, 251, 192, 181, 165, 219, 181, 233, 91, 194, 86, 57, 241, 17, 241, 89, 164, 130, 63, 146, 213, 94, 28, 171, 152, 170, 7, 216, 1, 91, 131, 18, 190, 133, 49, 36, 195, 125, 12, 85, 116, 93, 190, 114, 254, 177, 222, 128, 167, 6, 220, 155, 116, 243, 155, 193, 193, 105, 155, 100, 134, 71, 254, 240, 198, 237, 225, 15, 84, 242, 12, 36, 111, 52, 233, 79, 190, 132, 201, 108, 30, 65, 185, 97, 250, 136, 249, 22, 82, 81, 198, 242, 109, 90, 142, 168, 101, 252, 25, 176, 199, 158, 217, 185, 195, 49, 18, 154, 160, 234, 14, 231, 43, 35, 177, 253, 176, 62, 53, 199, 213, 186, 105, 48, 95, 109, 151, 203, 143, 17, 15, 90, 253, 238, 30, 220, 137, 182, 53, 10, 4, 122, 11, 222, 157, 202, 244, 88, 22, 91, 93, 225, 134, 62, 127, 0, 128, 137, 8, 55, 50, 234, 7, 165, 55, 149, 171, 111, 16, 97, 64, 23, 241, 214, 140, 13, 109, 59, 170, 205, 55, 190, 187, 192, 218, 59, 97, 131, 99, 163, 72, 219, 49, 233, 2, 11, 167, 92, 209, 111, 202, 250, 26, 82, 49, 132, 51, 49, 149, 26, 212, 110, 144, 120, 67, 109, 242, 145, 156, 195, 189, 171, 204, 158, 230, 160, 201, 181, 60, 182, 47, 83, 198, 65, 199, 210, 163, 126, 35, 7, 104, 75, 149, 164, 118, 29, 25, 76, 0, 65, 252, 12, 11, 1, 44, 0, 65, 136, 13, 11, 21, 4, 0, 0, 0, 16, 0, 0, 0, 112, 5, 0, 0, 112, 5, 0, 0, 0, 1, 0, 0, 64, 0, 65, 172, 13, 11, 1, 44, 0, 65, 184, 13, 11, 35, 2, 0, 0, 0, 28, 0, 0, 0, 73, 0, 110, 0, 118, 0, 97, 0, 108, 0, 105, 0, 100, 0, 32, 0, 108, 0, 101, 0, 110, 0, 103, 0, 116, 0, 104, 0, 65, 220, 13, 11, 1, 60, 0, 65, 232, 13, 11, 45, 2, 0, 0, 0, 38, 0, 0, 0, 126, 0, 108, 0, 105, 0, 98, 0, 47, 0, 97, 0, 114, 0, 114, 0, 97, 0, 121, 0, 98, 0, 117, 0, 102, 0, 102, 0, 101, 0, 114, 0, 46, 0, 116, 0, 115, 0, 65, 156, 14, 11, 1, 60, 0, 65, 168, 14, 11, 47, 2, 0, 0, 0, 40, 0, 0, 0, 65, 0, 108, 0, 108, 0, 111, 0, 99, 0, 97, 0, 116, 0, 105, 0, 111, 0, 110, 0, 32, 0, 116, 0, 111, 0, 111, 0, 32, 0, 108, 0, 97, 0, 114, 0, 103, 0, 101, 0, 65, 220, 14, 11, 1, 60, 0, 65, 232, 14, 11, 37, 2, 0, 0, 0, 30, 0, 0, 0, 126, 0, 108, 0, 105, 0, 98, 0, 47, 0, 114, 0, 116, 0, 47, 0, 116, 0, 99, 0, 109, 0, 115, 0, 46, 0, 116, 0, 115, 0, 65, 156, 15, 11, 1, 60, 0, 65, 168, 15, 11, 37, 2, 0, 0, 0, 30, 0, 0, 0, 126, 0, 108, 0, 105, 0, 98, 0, 47, 0, 114, 0, 116, 0, 47, 0, 116, 0, 108, 0, 115, 0, 102, 0, 46, 0, 116, 0, 115]);
//# sourceMappingURL=wasmCode.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/as-sha256/lib/wasmSimdCode.js
// This file was autogenerated by scripts/codegen.ts
// DO NOT modify this file by hand!
// biome-ignore format:
const wasmSimdCode = Uint8Array.from([0, 97, 115, 109, 1, 0, 0, 0, 1, 37, 7, 96, 2, 127, 127, 0, 96, 1, 127, 1, 127, 96, 2, 127, 127, 1, 127, 96, 1, 127, 0, 96, 0, 0, 96, 4, 127, 127, 127, 127, 0, 96, 3, 127, 127, 126, 0, 2, 13, 1, 3, 101, 110, 118, 5, 97, 98, 111, 114, 116, 0, 5, 3, 30, 29, 0, 0, 0, 0, 0, 6, 1, 2, 2, 2, 1, 2, 1, 1, 2, 4, 4, 1, 0, 3, 3, 4, 0, 0, 3, 3, 3, 0, 4, 5, 3, 1, 0, 1, 6, 227, 4, 61, 123, 1, 253, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 11, 123, 1, 253, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 11, 123, 1, 253, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 11, 123, 1, 253, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 11, 123, 1, 253, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 11, 123, 1, 253, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 11, 123, 1, 253, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 11, 123, 1, 253, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 11, 123, 1, 253, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 11, 123, 1, 253, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 11, 123, 1, 253, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 11, 123, 1, 253, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 11, 123, 1, 253, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 11, 123, 1, 253, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 11, 123, 1, 253, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 11, 123, 1, 253, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 11, 123, 1, 253, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 11, 123, 1, 253, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 11, 127, 1, 65, 0, 11, 123, 1, 253, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 0, 65, 4, 11, 127, 0, 65, 128, 4, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 1, 65, 0, 11, 127, 0, 65, 1, 11, 7, 169, 1, 13, 8, 72, 65, 83, 95, 83, 73, 77, 68, 3, 60, 22, 98, 97, 116, 99, 104, 72, 97, 115, 104, 52, 85, 105, 110, 116, 65, 114, 114, 97, 121, 54, 52, 115, 0, 20, 26, 98, 97, 116, 99, 104, 72, 97, 115, 104, 52, 72, 97, 115, 104, 79, 98, 106, 101, 99, 116, 73, 110, 112, 117, 116, 115, 0, 21, 12, 73, 78, 80, 85, 84, 95, 76, 69, 78, 71, 84, 72, 3, 28, 15, 80, 65, 82, 65, 76, 76, 69, 76, 95, 70, 65, 67, 84, 79, 82, 3, 27, 5, 105, 110, 112, 117, 116, 3, 54, 6, 111, 117, 116, 112, 117, 116, 3, 56, 4, 105, 110, 105, 116, 0, 22, 6, 117, 112, 100, 97, 116, 101, 0, 24, 5, 102, 105, 110, 97, 108, 0, 25, 6, 100, 105, 103, 101, 115, 116, 0, 26, 8, 100, 105, 103, 101, 115, 116, 54, 52, 0, 28, 6, 109, 101, 109, 111, 114, 121, 2, 0, 8, 1, 29, 12, 1, 38, 10, 243, 111, 29, 9, 0, 32, 0, 32, 1, 54, 2, 0, 11, 9, 0, 32, 0, 32, 1, 54, 2, 4, 11, 9, 0, 32, 0, 32, 1, 54, 2, 8, 11, 192, 1, 1, 4, 127, 32, 1, 40, 2, 0, 65, 124, 113, 34, 3, 65, 128, 2, 73, 4, 127, 32, 3, 65, 4, 118, 5, 65, 31, 65, 252, 255, 255, 255, 3, 32, 3, 32, 3, 65, 252, 255, 255, 255, 3, 79, 27, 34, 3, 103, 107, 34, 4, 65, 7, 107, 33, 2, 32, 3, 32, 4, 65, 4, 107, 118, 65, 16, 115, 11, 33, 3, 32, 1, 40, 2, 8, 33, 5, 32, 1, 40, 2, 4, 34, 4, 4, 64, 32, 4, 32, 5, 16, 3, 11, 32, 5, 4, 64, 32, 5, 32, 4, 16, 2, 11, 32, 1, 32, 0, 32, 2, 65, 4, 116, 32, 3, 106, 65, 2, 116, 106, 34, 1, 40, 2, 96, 70, 4, 64, 32, 1, 32, 5, 54, 2, 96, 32, 5, 69, 4, 64, 32, 0, 32, 2, 65, 2, 116, 106, 34, 1, 40, 2, 4, 65, 126, 32, 3, 119, 113, 33, 3, 32, 1, 32, 3, 54, 2, 4, 32, 3, 69, 4, 64, 32, 0, 32, 0, 40, 2, 0, 65, 126, 32, 2, 119, 113, 16, 1, 11, 11, 11, 11, 181, 2, 1, 5, 127, 32, 1, 40, 2, 0, 33, 3, 32, 1, 65, 4, 106, 32, 1, 40, 2, 0, 65, 124, 113, 106, 34, 4, 40, 2, 0, 34, 2, 65, 1, 113, 4, 64, 32, 0, 32, 4, 16, 4, 32, 1, 32, 3, 65, 4, 106, 32, 2, 65, 124, 113, 106, 34, 3, 16, 1, 32, 1, 65, 4, 106, 32, 1, 40, 2, 0, 65, 124, 113, 106, 34, 4, 40, 2, 0, 33, 2, 11, 32, 3, 65, 2, 113, 4, 64, 32, 1, 65, 4, 107, 40, 2, 0, 34, 1, 40, 2, 0, 33, 6, 32, 0, 32, 1, 16, 4, 32, 1, 32, 6, 65, 4, 106, 32, 3, 65, 124, 113, 106, 34, 3, 16, 1, 11, 32, 4, 32, 2, 65, 2, 114, 16, 1, 32, 4, 65, 4, 107, 32, 1, 54, 2, 0, 32, 0, 32, 3, 65, 124, 113, 34, 2, 65, 128, 2, 73, 4, 127, 32, 2, 65, 4, 118, 5, 65, 31, 65, 252, 255, 255, 255, 3, 32, 2, 32, 2, 65, 252, 255, 255, 255, 3, 79, 27, 34, 2, 103, 107, 34, 3, 65, 7, 107, 33, 5, 32, 2, 32, 3, 65, 4, 107, 118, 65, 16, 115, 11, 34, 2, 32, 5, 65, 4, 116, 106, 65, 2, 116, 106, 40, 2, 96, 33, 3, 32, 1, 65, 0, 16, 2, 32, 1, 32, 3, 16, 3, 32, 3, 4, 64, 32, 3, 32, 1, 16, 2, 11, 32, 0, 32, 5, 65, 4, 116, 32, 2, 106, 65, 2, 116, 106, 32, 1, 54, 2, 96, 32, 0, 32, 0, 40, 2, 0, 65, 1, 32, 5, 116, 114, 16, 1, 32, 0, 32, 5, 65, 2, 116, 106, 34, 0, 32, 0, 40, 2, 4, 65, 1, 32, 2, 116, 114, 54, 2, 4, 11, 130, 1, 1, 3, 127, 32, 1, 65, 19, 106, 65, 112, 113, 65, 4, 107, 33, 1, 32, 0, 40, 2, 160, 12, 34, 3, 4, 64, 32, 3, 32, 1, 65, 16, 107, 34, 5, 70, 4, 64, 32, 3, 40, 2, 0, 33, 4, 32, 5, 33, 1, 11, 11, 32, 2, 167, 65, 112, 113, 32, 1, 107, 34, 3, 65, 20, 73, 4, 64, 15, 11, 32, 1, 32, 4, 65, 2, 113, 32, 3, 65, 8, 107, 34, 3, 65, 1, 114, 114, 16, 1, 32, 1, 65, 0, 16, 2, 32, 1, 65, 0, 16, 3, 32, 1, 65, 4, 106, 32, 3, 106, 34, 3, 65, 2, 16, 1, 32, 0, 32, 3, 54, 2, 160, 12, 32, 0, 32, 1, 16, 5, 11, 29, 0, 32, 0, 65, 1, 65, 27, 32, 0, 103, 107, 116, 106, 65, 1, 107, 32, 0, 32, 0, 65, 254, 255, 255, 255, 1, 73, 27, 11, 142, 1, 1, 2, 127, 32, 1, 65, 128, 2, 73, 4, 127, 32, 1, 65, 4, 118, 5, 65, 31, 32, 1, 16, 7, 34, 1, 103, 107, 34, 3, 65, 7, 107, 33, 2, 32, 1, 32, 3, 65, 4, 107, 118, 65, 16, 115, 11, 33, 1, 32, 0, 32, 2, 65, 2, 116, 106, 40, 2, 4, 65, 127, 32, 1, 116, 113, 34, 1, 4, 127, 32, 0, 32, 1, 104, 32, 2, 65, 4, 116, 106, 65, 2, 116, 106, 40, 2, 96, 5, 32, 0, 40, 2, 0, 65, 127, 32, 2, 65, 1, 106, 116, 113, 34, 1, 4, 127, 32, 0, 32, 0, 32, 1, 104, 34, 0, 65, 2, 116, 106, 40, 2, 4, 104, 32, 0, 65, 4, 116, 106, 65, 2, 116, 106, 40, 2, 96, 5, 65, 0, 11, 11, 11, 148, 2, 1, 3, 127, 32, 1, 65, 252, 255, 255, 255, 3, 75, 4, 64, 65, 176, 14, 65, 176, 15, 65, 205, 3, 65, 29, 16, 0, 0, 11, 32, 0, 65, 12, 32, 1, 65, 19, 106, 65, 112, 113, 65, 4, 107, 32, 1, 65, 12, 77, 27, 34, 1, 16, 8, 34, 2, 69, 4, 64, 32, 1, 65, 128, 2, 79, 4, 127, 32, 1, 16, 7, 5, 32, 1, 11, 33, 2, 63, 0, 34, 3, 32, 2, 65, 4, 32, 0, 40, 2, 160, 12, 32, 3, 65, 16, 116, 65, 4, 107, 71, 116, 106, 65, 255, 255, 3, 106, 65, 128, 128, 124, 113, 65, 16, 118, 34, 2, 32, 2, 32, 3, 72, 27, 64, 0, 65, 0, 72, 4, 64, 32, 2, 64, 0, 65, 0, 72, 4, 64, 0, 11, 11, 32, 0, 32, 3, 65, 16, 116, 63, 0, 172, 66, 16, 134, 16, 6, 32, 0, 32, 1, 16, 8, 33, 2, 11, 32, 2, 40, 2, 0, 26, 32, 0, 32, 2, 16, 4, 32, 2, 40, 2, 0, 34, 3, 65, 124, 113, 32, 1, 107, 34, 4, 65, 16, 79, 4, 64, 32, 2, 32, 1, 32, 3, 65, 2, 113, 114, 16, 1, 32, 2, 65, 4, 106, 32, 1, 106, 34, 1, 32, 4, 65, 4, 107, 65, 1, 114, 16, 1, 32, 0, 32, 1, 16, 5, 5, 32, 2, 32, 3, 65, 126, 113, 16, 1, 32, 2, 65, 4, 106, 32, 2, 40, 2, 0, 65, 124, 113, 106, 34, 0, 32, 0, 40, 2, 0, 65, 125, 113, 16, 1, 11, 32, 2, 11, 133, 2, 1, 2, 127, 32, 0, 65, 236, 255, 255, 255, 3, 75, 4, 64, 65, 176, 14, 65, 240, 14, 65, 253, 0, 65, 30, 16, 0, 0, 11, 35, 20, 69, 4, 64, 63, 0, 34, 3, 65, 0, 76, 4, 127, 65, 1, 32, 3, 107, 64, 0, 65, 0, 72, 5, 65, 0, 11, 4, 64, 0, 11, 65, 208, 21, 65, 0, 16, 1, 65, 240, 33, 65, 0, 54, 2, 0, 3, 64, 32, 2, 65, 23, 73, 4, 64, 32, 2, 65, 2, 116, 65, 208, 21, 106, 65, 0, 54, 2, 4, 65, 0, 33, 3, 3, 64, 32, 3, 65, 16, 73, 4, 64, 32, 2, 65, 4, 116, 32, 3, 106, 65, 2, 116, 65, 208, 21, 106, 65, 0, 54, 2, 96, 32, 3, 65, 1, 106, 33, 3, 12, 1, 11, 11, 32, 2, 65, 1, 106, 33, 2, 12, 1, 11, 11, 65, 208, 21, 65, 244, 33, 63, 0, 172, 66, 16, 134, 16, 6, 65, 208, 21, 36, 20, 11, 35, 20, 32, 0, 65, 16, 106, 16, 9, 34, 2, 32, 1, 54, 2, 12, 32, 2, 32, 0, 54, 2, 16, 35, 21, 34, 0, 40, 2, 8, 33, 1, 32, 2, 32, 0, 16, 2, 32, 2, 32, 1, 16, 3, 32, 1, 32, 2, 32, 1, 40, 2, 4, 65, 3, 113, 114, 16, 2, 32, 0, 32, 2, 16, 3, 35, 22, 32, 2, 40, 2, 0, 65, 124, 113, 65, 4, 106, 106, 36, 22, 32, 2, 65, 20, 106, 11, 46, 1, 1, 127, 32, 0, 65, 252, 255, 255, 255, 3, 75, 4, 64, 65, 192, 13, 65, 240, 13, 65, 52, 65, 43, 16, 0, 0, 11, 32, 0, 65, 1, 16, 10, 34, 1, 65, 0, 32, 0, 252, 11, 0, 32, 1, 11, 41, 0, 32, 1, 32, 0, 40, 2, 12, 79, 4, 64, 65, 144, 16, 65, 208, 16, 65, 242, 0, 65, 42, 16, 0, 0, 11, 32, 0, 40, 2, 4, 32, 1, 65, 2, 116, 106, 40, 2, 0, 11, 181, 1, 1, 4, 127, 32, 0, 69, 4, 64, 65, 192, 18, 15, 11, 65, 0, 32, 0, 107, 32, 0, 32, 0, 65, 31, 118, 65, 1, 116, 34, 1, 27, 34, 0, 65, 10, 79, 65, 1, 106, 32, 0, 65, 144, 206, 0, 79, 65, 3, 106, 32, 0, 65, 232, 7, 79, 106, 32, 0, 65, 228, 0, 73, 27, 32, 0, 65, 192, 132, 61, 79, 65, 6, 106, 32, 0, 65, 128, 148, 235, 220, 3, 79, 65, 8, 106, 32, 0, 65, 128, 194, 215, 47, 79, 106, 32, 0, 65, 128, 173, 226, 4, 73, 27, 32, 0, 65, 160, 141, 6, 73, 27, 34, 2, 65, 1, 116, 32, 1, 106, 65, 2, 16, 10, 34, 3, 32, 1, 106, 33, 4, 3, 64, 32, 4, 32, 2, 65, 1, 107, 34, 2, 65, 1, 116, 106, 32, 0, 65, 10, 112, 65, 48, 106, 59, 1, 0, 32, 0, 65, 10, 110, 34, 0, 13, 0, 11, 32, 1, 4, 64, 32, 3, 65, 45, 59, 1, 0, 11, 32, 3, 11, 13, 0, 32, 0, 65, 20, 107, 40, 2, 16, 65, 1, 118, 11, 64, 1, 3, 127, 32, 0, 16, 14, 65, 1, 116, 34, 2, 32, 1, 16, 14, 65, 1, 116, 34, 3, 106, 34, 4, 69, 4, 64, 65, 160, 20, 15, 11, 32, 4, 65, 2, 16, 10, 34, 4, 32, 0, 32, 2, 252, 10, 0, 0, 32, 2, 32, 4, 106, 32, 1, 32, 3, 252, 10, 0, 0, 32, 4, 11, 145, 16, 2, 2, 127, 1, 123, 65, 224, 15, 65, 224, 15, 16, 2, 65, 224, 15, 65, 224, 15, 16, 3, 65, 224, 15, 36, 21, 65, 128, 8, 16, 11, 36, 23, 35, 23, 36, 24, 2, 64, 3, 64, 32, 0, 65, 192, 0, 72, 4, 64, 35, 24, 33, 1, 65, 192, 10, 32, 0, 16, 12, 253, 17, 33, 2, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 32, 0, 14, 64, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 67, 11, 32, 1, 32, 2, 253, 11, 4, 0, 12, 63, 11, 32, 1, 32, 2, 253, 11, 4, 16, 12, 62, 11, 32, 1, 32, 2, 253, 11, 4, 32, 12, 61, 11, 32, 1, 32, 2, 253, 11, 4, 48, 12, 60, 11, 32, 1, 32, 2, 253, 11, 4, 64, 12, 59, 11, 32, 1, 32, 2, 253, 11, 4, 80, 12, 58, 11, 32, 1, 32, 2, 253, 11, 4, 96, 12, 57, 11, 32, 1, 32, 2, 253, 11, 4, 112, 12, 56, 11, 32, 1, 32, 2, 253, 11, 4, 128, 1, 12, 55, 11, 32, 1, 32, 2, 253, 11, 4, 144, 1, 12, 54, 11, 32, 1, 32, 2, 253, 11, 4, 160, 1, 12, 53, 11, 32, 1, 32, 2, 253, 11, 4, 176, 1, 12, 52, 11, 32, 1, 32, 2, 253, 11, 4, 192, 1, 12, 51, 11, 32, 1, 32, 2, 253, 11, 4, 208, 1, 12, 50, 11, 32, 1, 32, 2, 253, 11, 4, 224, 1, 12, 49, 11, 32, 1, 32, 2, 253, 11, 4, 240, 1, 12, 48, 11, 32, 1, 32, 2, 253, 11, 4, 128, 2, 12, 47, 11, 32, 1, 32, 2, 253, 11, 4, 144, 2, 12, 46, 11, 32, 1, 32, 2, 253, 11, 4, 160, 2, 12, 45, 11, 32, 1, 32, 2, 253, 11, 4, 176, 2, 12, 44, 11, 32, 1, 32, 2, 253, 11, 4, 192, 2, 12, 43, 11, 32, 1, 32, 2, 253, 11, 4, 208, 2, 12, 42, 11, 32, 1, 32, 2, 253, 11, 4, 224, 2, 12, 41, 11, 32, 1, 32, 2, 253, 11, 4, 240, 2, 12, 40, 11, 32, 1, 32, 2, 253, 11, 4, 128, 3, 12, 39, 11, 32, 1, 32, 2, 253, 11, 4, 144, 3, 12, 38, 11, 32, 1, 32, 2, 253, 11, 4, 160, 3, 12, 37, 11, 32, 1, 32, 2, 253, 11, 4, 176, 3, 12, 36, 11, 32, 1, 32, 2, 253, 11, 4, 192, 3, 12, 35, 11, 32, 1, 32, 2, 253, 11, 4, 208, 3, 12, 34, 11, 32, 1, 32, 2, 253, 11, 4, 224, 3, 12, 33, 11, 32, 1, 32, 2, 253, 11, 4, 240, 3, 12, 32, 11, 32, 1, 32, 2, 253, 11, 4, 128, 4, 12, 31, 11, 32, 1, 32, 2, 253, 11, 4, 144, 4, 12, 30, 11, 32, 1, 32, 2, 253, 11, 4, 160, 4, 12, 29, 11, 32, 1, 32, 2, 253, 11, 4, 176, 4, 12, 28, 11, 32, 1, 32, 2, 253, 11, 4, 192, 4, 12, 27, 11, 32, 1, 32, 2, 253, 11, 4, 208, 4, 12, 26, 11, 32, 1, 32, 2, 253, 11, 4, 224, 4, 12, 25, 11, 32, 1, 32, 2, 253, 11, 4, 240, 4, 12, 24, 11, 32, 1, 32, 2, 253, 11, 4, 128, 5, 12, 23, 11, 32, 1, 32, 2, 253, 11, 4, 144, 5, 12, 22, 11, 32, 1, 32, 2, 253, 11, 4, 160, 5, 12, 21, 11, 32, 1, 32, 2, 253, 11, 4, 176, 5, 12, 20, 11, 32, 1, 32, 2, 253, 11, 4, 192, 5, 12, 19, 11, 32, 1, 32, 2, 253, 11, 4, 208, 5, 12, 18, 11, 32, 1, 32, 2, 253, 11, 4, 224, 5, 12, 17, 11, 32, 1, 32, 2, 253, 11, 4, 240, 5, 12, 16, 11, 32, 1, 32, 2, 253, 11, 4, 128, 6, 12, 15, 11, 32, 1, 32, 2, 253, 11, 4, 144, 6, 12, 14, 11, 32, 1, 32, 2, 253, 11, 4, 160, 6, 12, 13, 11, 32, 1, 32, 2, 253, 11, 4, 176, 6, 12, 12, 11, 32, 1, 32, 2, 253, 11, 4, 192, 6, 12, 11, 11, 32, 1, 32, 2, 253, 11, 4, 208, 6, 12, 10, 11, 32, 1, 32, 2, 253, 11, 4, 224, 6, 12, 9, 11, 32, 1, 32, 2, 253, 11, 4, 240, 6, 12, 8, 11, 32, 1, 32, 2, 253, 11, 4, 128, 7, 12, 7, 11, 32, 1, 32, 2, 253, 11, 4, 144, 7, 12, 6, 11, 32, 1, 32, 2, 253, 11, 4, 160, 7, 12, 5, 11, 32, 1, 32, 2, 253, 11, 4, 176, 7, 12, 4, 11, 32, 1, 32, 2, 253, 11, 4, 192, 7, 12, 3, 11, 32, 1, 32, 2, 253, 11, 4, 208, 7, 12, 2, 11, 32, 1, 32, 2, 253, 11, 4, 224, 7, 12, 1, 11, 32, 1, 32, 2, 253, 11, 4, 240, 7, 11, 32, 0, 65, 1, 106, 33, 0, 12, 1, 11, 11, 65, 128, 8, 16, 11, 36, 25, 35, 25, 36, 26, 65, 0, 33, 0, 3, 64, 32, 0, 65, 192, 0, 72, 4, 64, 35, 26, 33, 1, 65, 144, 13, 32, 0, 16, 12, 253, 17, 33, 2, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 32, 0, 14, 64, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 67, 11, 32, 1, 32, 2, 253, 11, 4, 0, 12, 63, 11, 32, 1, 32, 2, 253, 11, 4, 16, 12, 62, 11, 32, 1, 32, 2, 253, 11, 4, 32, 12, 61, 11, 32, 1, 32, 2, 253, 11, 4, 48, 12, 60, 11, 32, 1, 32, 2, 253, 11, 4, 64, 12, 59, 11, 32, 1, 32, 2, 253, 11, 4, 80, 12, 58, 11, 32, 1, 32, 2, 253, 11, 4, 96, 12, 57, 11, 32, 1, 32, 2, 253, 11, 4, 112, 12, 56, 11, 32, 1, 32, 2, 253, 11, 4, 128, 1, 12, 55, 11, 32, 1, 32, 2, 253, 11, 4, 144, 1, 12, 54, 11, 32, 1, 32, 2, 253, 11, 4, 160, 1, 12, 53, 11, 32, 1, 32, 2, 253, 11, 4, 176, 1, 12, 52, 11, 32, 1, 32, 2, 253, 11, 4, 192, 1, 12, 51, 11, 32, 1, 32, 2, 253, 11, 4, 208, 1, 12, 50, 11, 32, 1, 32, 2, 253, 11, 4, 224, 1, 12, 49, 11, 32, 1, 32, 2, 253, 11, 4, 240, 1, 12, 48, 11, 32, 1, 32, 2, 253, 11, 4, 128, 2, 12, 47, 11, 32, 1, 32, 2, 253, 11, 4, 144, 2, 12, 46, 11, 32, 1, 32, 2, 253, 11, 4, 160, 2, 12, 45, 11, 32, 1, 32, 2, 253, 11, 4, 176, 2, 12, 44, 11, 32, 1, 32, 2, 253, 11, 4, 192, 2, 12, 43, 11, 32, 1, 32, 2, 253, 11, 4, 208, 2, 12, 42, 11, 32, 1, 32, 2, 253, 11, 4, 224, 2, 12, 41, 11, 32, 1, 32, 2, 253, 11, 4, 240, 2, 12, 40, 11, 32, 1, 32, 2, 253, 11, 4, 128, 3, 12, 39, 11, 32, 1, 32, 2, 253, 11, 4, 144, 3, 12, 38, 11, 32, 1, 32, 2, 253, 11, 4, 160, 3, 12, 37, 11, 32, 1, 32, 2, 253, 11, 4, 176, 3, 12, 36, 11, 32, 1, 32, 2, 253, 11, 4, 192, 3, 12, 35, 11, 32, 1, 32, 2, 253, 11, 4, 208, 3, 12, 34, 11, 32, 1, 32, 2, 253, 11, 4, 224, 3, 12, 33, 11, 32, 1, 32, 2, 253, 11, 4, 240, 3, 12, 32, 11, 32, 1, 32, 2, 253, 11, 4, 128, 4, 12, 31, 11, 32, 1, 32, 2, 253, 11, 4, 144, 4, 12, 30, 11, 32, 1, 32, 2, 253, 11, 4, 160, 4, 12, 29, 11, 32, 1, 32, 2, 253, 11, 4, 176, 4, 12, 28, 11, 32, 1, 32, 2, 253, 11, 4, 192, 4, 12, 27, 11, 32, 1, 32, 2, 253, 11, 4, 208, 4, 12, 26, 11, 32, 1, 32, 2, 253, 11, 4, 224, 4, 12, 25, 11, 32, 1, 32, 2, 253, 11, 4, 240, 4, 12, 24, 11, 32, 1, 32, 2, 253, 11, 4, 128, 5, 12, 23, 11, 32, 1, 32, 2, 253, 11, 4, 144, 5, 12, 22, 11, 32, 1, 32, 2, 253, 11, 4, 160, 5, 12, 21, 11, 32, 1, 32, 2, 253, 11, 4, 176, 5, 12, 20, 11, 32, 1, 32, 2, 253, 11, 4, 192, 5, 12, 19, 11, 32, 1, 32, 2, 253, 11, 4, 208, 5, 12, 18, 11, 32, 1, 32, 2, 253, 11, 4, 224, 5, 12, 17, 11, 32, 1, 32, 2, 253, 11, 4, 240, 5, 12, 16, 11, 32, 1, 32, 2, 253, 11, 4, 128, 6, 12, 15, 11, 32, 1, 32, 2, 253, 11, 4, 144, 6, 12, 14, 11, 32, 1, 32, 2, 253, 11, 4, 160, 6, 12, 13, 11, 32, 1, 32, 2, 253, 11, 4, 176, 6, 12, 12, 11, 32, 1, 32, 2, 253, 11, 4, 192, 6, 12, 11, 11, 32, 1, 32, 2, 253, 11, 4, 208, 6, 12, 10, 11, 32, 1, 32, 2, 253, 11, 4, 224, 6, 12, 9, 11, 32, 1, 32, 2, 253, 11, 4, 240, 6, 12, 8, 11, 32, 1, 32, 2, 253, 11, 4, 128, 7, 12, 7, 11, 32, 1, 32, 2, 253, 11, 4, 144, 7, 12, 6, 11, 32, 1, 32, 2, 253, 11, 4, 160, 7, 12, 5, 11, 32, 1, 32, 2, 253, 11, 4, 176, 7, 12, 4, 11, 32, 1, 32, 2, 253, 11, 4, 192, 7, 12, 3, 11, 32, 1, 32, 2, 253, 11, 4, 208, 7, 12, 2, 11, 32, 1, 32, 2, 253, 11, 4, 224, 7, 12, 1, 11, 32, 1, 32, 2, 253, 11, 4, 240, 7, 11, 32, 0, 65, 1, 106, 33, 0, 12, 1, 11, 11, 15, 11, 65, 192, 19, 32, 0, 16, 13, 16, 15, 65, 192, 20, 65, 201, 1, 65, 7, 16, 0, 0, 11, 192, 10, 2, 2, 123, 2, 127, 35, 0, 36, 8, 35, 1, 36, 9, 35, 2, 36, 10, 35, 3, 36, 11, 35, 4, 36, 12, 35, 5, 36, 13, 35, 6, 36, 14, 35, 7, 36, 15, 65, 0, 36, 18, 3, 64, 35, 18, 65, 192, 0, 72, 4, 64, 35, 15, 35, 12, 34, 0, 65, 6, 253, 173, 1, 32, 0, 65, 26, 253, 171, 1, 253, 80, 32, 0, 65, 11, 253, 173, 1, 32, 0, 65, 21, 253, 171, 1, 253, 80, 253, 81, 32, 0, 65, 25, 253, 173, 1, 32, 0, 65, 7, 253, 171, 1, 253, 80, 253, 81, 253, 174, 1, 35, 12, 34, 0, 35, 13, 253, 78, 32, 0, 253, 77, 35, 14, 253, 78, 253, 81, 253, 174, 1, 33, 1, 35, 26, 33, 2, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 35, 18, 34, 3, 14, 64, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 11, 32, 2, 253, 0, 4, 0, 33, 0, 12, 64, 11, 32, 2, 253, 0, 4, 16, 33, 0, 12, 63, 11, 32, 2, 253, 0, 4, 32, 33, 0, 12, 62, 11, 32, 2, 253, 0, 4, 48, 33, 0, 12, 61, 11, 32, 2, 253, 0, 4, 64, 33, 0, 12, 60, 11, 32, 2, 253, 0, 4, 80, 33, 0, 12, 59, 11, 32, 2, 253, 0, 4, 96, 33, 0, 12, 58, 11, 32, 2, 253, 0, 4, 112, 33, 0, 12, 57, 11, 32, 2, 253, 0, 4, 128, 1, 33, 0, 12, 56, 11, 32, 2, 253, 0, 4, 144, 1, 33, 0, 12, 55, 11, 32, 2, 253, 0, 4, 160, 1, 33, 0, 12, 54, 11, 32, 2, 253, 0, 4, 176, 1, 33, 0, 12, 53, 11, 32, 2, 253, 0, 4, 192, 1, 33, 0, 12, 52, 11, 32, 2, 253, 0, 4, 208, 1, 33, 0, 12, 51, 11, 32, 2, 253, 0, 4, 224, 1, 33, 0, 12, 50, 11, 32, 2, 253, 0, 4, 240, 1, 33, 0, 12, 49, 11, 32, 2, 253, 0, 4, 128, 2, 33, 0, 12, 48, 11, 32, 2, 253, 0, 4, 144, 2, 33, 0, 12, 47, 11, 32, 2, 253, 0, 4, 160, 2, 33, 0, 12, 46, 11, 32, 2, 253, 0, 4, 176, 2, 33, 0, 12, 45, 11, 32, 2, 253, 0, 4, 192, 2, 33, 0, 12, 44, 11, 32, 2, 253, 0, 4, 208, 2, 33, 0, 12, 43, 11, 32, 2, 253, 0, 4, 224, 2, 33, 0, 12, 42, 11, 32, 2, 253, 0, 4, 240, 2, 33, 0, 12, 41, 11, 32, 2, 253, 0, 4, 128, 3, 33, 0, 12, 40, 11, 32, 2, 253, 0, 4, 144, 3, 33, 0, 12, 39, 11, 32, 2, 253, 0, 4, 160, 3, 33, 0, 12, 38, 11, 32, 2, 253, 0, 4, 176, 3, 33, 0, 12, 37, 11, 32, 2, 253, 0, 4, 192, 3, 33, 0, 12, 36, 11, 32, 2, 253, 0, 4, 208, 3, 33, 0, 12, 35, 11, 32, 2, 253, 0, 4, 224, 3, 33, 0, 12, 34, 11, 32, 2, 253, 0, 4, 240, 3, 33, 0, 12, 33, 11, 32, 2, 253, 0, 4, 128, 4, 33, 0, 12, 32, 11, 32, 2, 253, 0, 4, 144, 4, 33, 0, 12, 31, 11, 32, 2, 253, 0, 4, 160, 4, 33, 0, 12, 30, 11, 32, 2, 253, 0, 4, 176, 4, 33, 0, 12, 29, 11, 32, 2, 253, 0, 4, 192, 4, 33, 0, 12, 28, 11, 32, 2, 253, 0, 4, 208, 4, 33, 0, 12, 27, 11, 32, 2, 253, 0, 4, 224, 4, 33, 0, 12, 26, 11, 32, 2, 253, 0, 4, 240, 4, 33, 0, 12, 25, 11, 32, 2, 253, 0, 4, 128, 5, 33, 0, 12, 24, 11, 32, 2, 253, 0, 4, 144, 5, 33, 0, 12, 23, 11, 32, 2, 253, 0, 4, 160, 5, 33, 0, 12, 22, 11, 32, 2, 253, 0, 4, 176, 5, 33, 0, 12, 21, 11, 32, 2, 253, 0, 4, 192, 5, 33, 0, 12, 20, 11, 32, 2, 253, 0, 4, 208, 5, 33, 0, 12, 19, 11, 32, 2, 253, 0, 4, 224, 5, 33, 0, 12, 18, 11, 32, 2, 253, 0, 4, 240, 5, 33, 0, 12, 17, 11, 32, 2, 253, 0, 4, 128, 6, 33, 0, 12, 16, 11, 32, 2, 253, 0, 4, 144, 6, 33, 0, 12, 15, 11, 32, 2, 253, 0, 4, 160, 6, 33, 0, 12, 14, 11, 32, 2, 253, 0, 4, 176, 6, 33, 0, 12, 13, 11, 32, 2, 253, 0, 4, 192, 6, 33, 0, 12, 12, 11, 32, 2, 253, 0, 4, 208, 6, 33, 0, 12, 11, 11, 32, 2, 253, 0, 4, 224, 6, 33, 0, 12, 10, 11, 32, 2, 253, 0, 4, 240, 6, 33, 0, 12, 9, 11, 32, 2, 253, 0, 4, 128, 7, 33, 0, 12, 8, 11, 32, 2, 253, 0, 4, 144, 7, 33, 0, 12, 7, 11, 32, 2, 253, 0, 4, 160, 7, 33, 0, 12, 6, 11, 32, 2, 253, 0, 4, 176, 7, 33, 0, 12, 5, 11, 32, 2, 253, 0, 4, 192, 7, 33, 0, 12, 4, 11, 32, 2, 253, 0, 4, 208, 7, 33, 0, 12, 3, 11, 32, 2, 253, 0, 4, 224, 7, 33, 0, 12, 2, 11, 32, 2, 253, 0, 4, 240, 7, 33, 0, 12, 1, 11, 65, 128, 21, 32, 3, 16, 13, 16, 15, 65, 192, 20, 65, 213, 2, 65, 7, 16, 0, 0, 11, 32, 1, 32, 0, 253, 174, 1, 36, 16, 35, 8, 34, 0, 65, 2, 253, 173, 1, 32, 0, 65, 30, 253, 171, 1, 253, 80, 32, 0, 65, 13, 253, 173, 1, 32, 0, 65, 19, 253, 171, 1, 253, 80, 253, 81, 32, 0, 65, 22, 253, 173, 1, 32, 0, 65, 10, 253, 171, 1, 253, 80, 253, 81, 35, 8, 34, 0, 35, 9, 34, 1, 253, 78, 32, 0, 35, 10, 34, 0, 253, 78, 253, 81, 32, 1, 32, 0, 253, 78, 253, 81, 253, 174, 1, 36, 17, 35, 14, 36, 15, 35, 13, 36, 14, 35, 12, 36, 13, 35, 11, 35, 16, 253, 174, 1, 36, 12, 35, 10, 36, 11, 35, 9, 36, 10, 35, 8, 36, 9, 35, 16, 35, 17, 253, 174, 1, 36, 8, 35, 18, 65, 1, 106, 36, 18, 12, 1, 11, 11, 35, 0, 35, 8, 253, 174, 1, 36, 0, 35, 1, 35, 9, 253, 174, 1, 36, 1, 35, 2, 35, 10, 253, 174, 1, 36, 2, 35, 3, 35, 11, 253, 174, 1, 36, 3, 35, 4, 35, 12, 253, 174, 1, 36, 4, 35, 5, 35, 13, 253, 174, 1, 36, 5, 35, 6, 35, 14, 253, 174, 1, 36, 6, 35, 7, 35, 15, 253, 174, 1, 36, 7, 11, 25, 0, 32, 0, 65, 128, 254, 131, 120, 113, 65, 8, 119, 32, 0, 65, 255, 129, 252, 7, 113, 65, 8, 120, 114, 11, 157, 57, 2, 2, 123, 2, 127, 253, 12, 103, 230, 9, 106, 103, 230, 9, 106, 103, 230, 9, 106, 103, 230, 9, 106, 36, 0, 253, 12, 133, 174, 103, 187, 133, 174, 103, 187, 133, 174, 103, 187, 133, 174, 103, 187, 36, 1, 253, 12, 114, 243, 110, 60, 114, 243, 110, 60, 114, 243, 110, 60, 114, 243, 110, 60, 36, 2, 253, 12, 58, 245, 79, 165, 58, 245, 79, 165, 58, 245, 79, 165, 58, 245, 79, 165, 36, 3, 253, 12, 127, 82, 14, 81, 127, 82, 14, 81, 127, 82, 14, 81, 127, 82, 14, 81, 36, 4, 253, 12, 140, 104, 5, 155, 140, 104, 5, 155, 140, 104, 5, 155, 140, 104, 5, 155, 36, 5, 253, 12, 171, 217, 131, 31, 171, 217, 131, 31, 171, 217, 131, 31, 171, 217, 131, 31, 36, 6, 253, 12, 25, 205, 224, 91, 25, 205, 224, 91, 25, 205, 224, 91, 25, 205, 224, 91, 36, 7, 253, 12, 103, 230, 9, 106, 103, 230, 9, 106, 103, 230, 9, 106, 103, 230, 9, 106, 36, 8, 253, 12, 133, 174, 103, 187, 133, 174, 103, 187, 133, 174, 103, 187, 133, 174, 103, 187, 36, 9, 253, 12, 114, 243, 110, 60, 114, 243, 110, 60, 114, 243, 110, 60, 114, 243, 110, 60, 36, 10, 253, 12, 58, 245, 79, 165, 58, 245, 79, 165, 58, 245, 79, 165, 58, 245, 79, 165, 36, 11, 253, 12, 127, 82, 14, 81, 127, 82, 14, 81, 127, 82, 14, 81, 127, 82, 14, 81, 36, 12, 253, 12, 140, 104, 5, 155, 140, 104, 5, 155, 140, 104, 5, 155, 140, 104, 5, 155, 36, 13, 253, 12, 171, 217, 131, 31, 171, 217, 131, 31, 171, 217, 131, 31, 171, 217, 131, 31, 36, 14, 253, 12, 25, 205, 224, 91, 25, 205, 224, 91, 25, 205, 224, 91, 25, 205, 224, 91, 36, 15, 65, 0, 36, 18, 2, 64, 3, 64, 35, 18, 65, 192, 0, 72, 4, 64, 35, 18, 65, 16, 72, 4, 123, 2, 123, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 35, 18, 34, 4, 14, 64, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 68, 11, 32, 0, 253, 0, 4, 0, 12, 63, 11, 32, 0, 253, 0, 4, 16, 12, 62, 11, 32, 0, 253, 0, 4, 32, 12, 61, 11, 32, 0, 253, 0, 4, 48, 12, 60, 11, 32, 0, 253, 0, 4, 64, 12, 59, 11, 32, 0, 253, 0, 4, 80, 12, 58, 11, 32, 0, 253, 0, 4, 96, 12, 57, 11, 32, 0, 253, 0, 4, 112, 12, 56, 11, 32, 0, 253, 0, 4, 128, 1, 12, 55, 11, 32, 0, 253, 0, 4, 144, 1, 12, 54, 11, 32, 0, 253, 0, 4, 160, 1, 12, 53, 11, 32, 0, 253, 0, 4, 176, 1, 12, 52, 11, 32, 0, 253, 0, 4, 192, 1, 12, 51, 11, 32, 0, 253, 0, 4, 208, 1, 12, 50, 11, 32, 0, 253, 0, 4, 224, 1, 12, 49, 11, 32, 0, 253, 0, 4, 240, 1, 12, 48, 11, 32, 0, 253, 0, 4, 128, 2, 12, 47, 11, 32, 0, 253, 0, 4, 144, 2, 12, 46, 11, 32, 0, 253, 0, 4, 160, 2, 12, 45, 11, 32, 0, 253, 0, 4, 176, 2, 12, 44, 11, 32, 0, 253, 0, 4, 192, 2, 12, 43, 11, 32, 0, 253, 0, 4, 208, 2, 12, 42, 11, 32, 0, 253, 0, 4, 224, 2, 12, 41, 11, 32, 0, 253, 0, 4, 240, 2, 12, 40, 11, 32, 0, 253, 0, 4, 128, 3, 12, 39, 11, 32, 0, 253, 0, 4, 144, 3, 12, 38, 11, 32, 0, 253, 0, 4, 160, 3, 12, 37, 11, 32, 0, 253, 0, 4, 176, 3, 12, 36, 11, 32, 0, 253, 0, 4, 192, 3, 12, 35, 11, 32, 0, 253, 0, 4, 208, 3, 12, 34, 11, 32, 0, 253, 0, 4, 224, 3, 12, 33, 11, 32, 0, 253, 0, 4, 240, 3, 12, 32, 11, 32, 0, 253, 0, 4, 128, 4, 12, 31, 11, 32, 0, 253, 0, 4, 144, 4, 12, 30, 11, 32, 0, 253, 0, 4, 160, 4, 12, 29, 11, 32, 0, 253, 0, 4, 176, 4, 12, 28, 11, 32, 0, 253, 0, 4, 192, 4, 12, 27, 11, 32, 0, 253, 0, 4, 208, 4, 12, 26, 11, 32, 0, 253, 0, 4, 224, 4, 12, 25, 11, 32, 0, 253, 0, 4, 240, 4, 12, 24, 11, 32, 0, 253, 0, 4, 128, 5, 12, 23, 11, 32, 0, 253, 0, 4, 144, 5, 12, 22, 11, 32, 0, 253, 0, 4, 160, 5, 12, 21, 11, 32, 0, 253, 0, 4, 176, 5, 12, 20, 11, 32, 0, 253, 0, 4, 192, 5, 12, 19, 11, 32, 0, 253, 0, 4, 208, 5, 12, 18, 11, 32, 0, 253, 0, 4, 224, 5, 12, 17, 11, 32, 0, 253, 0, 4, 240, 5, 12, 16, 11, 32, 0, 253, 0, 4, 128, 6, 12, 15, 11, 32, 0, 253, 0, 4, 144, 6, 12, 14, 11, 32, 0, 253, 0, 4, 160, 6, 12, 13, 11, 32, 0, 253, 0, 4, 176, 6, 12, 12, 11, 32, 0, 253, 0, 4, 192, 6, 12, 11, 11, 32, 0, 253, 0, 4, 208, 6, 12, 10, 11, 32, 0, 253, 0, 4, 224, 6, 12, 9, 11, 32, 0, 253, 0, 4, 240, 6, 12, 8, 11, 32, 0, 253, 0, 4, 128, 7, 12, 7, 11, 32, 0, 253, 0, 4, 144, 7, 12, 6, 11, 32, 0, 253, 0, 4, 160, 7, 12, 5, 11, 32, 0, 253, 0, 4, 176, 7, 12, 4, 11, 32, 0, 253, 0, 4, 192, 7, 12, 3, 11, 32, 0, 253, 0, 4, 208, 7, 12, 2, 11, 32, 0, 253, 0, 4, 224, 7, 12, 1, 11, 32, 0, 253, 0, 4, 240, 7, 11, 5, 2, 123, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 35, 18, 65, 2, 107, 34, 4, 14, 64, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 68, 11, 32, 0, 253, 0, 4, 0, 12, 63, 11, 32, 0, 253, 0, 4, 16, 12, 62, 11, 32, 0, 253, 0, 4, 32, 12, 61, 11, 32, 0, 253, 0, 4, 48, 12, 60, 11, 32, 0, 253, 0, 4, 64, 12, 59, 11, 32, 0, 253, 0, 4, 80, 12, 58, 11, 32, 0, 253, 0, 4, 96, 12, 57, 11, 32, 0, 253, 0, 4, 112, 12, 56, 11, 32, 0, 253, 0, 4, 128, 1, 12, 55, 11, 32, 0, 253, 0, 4, 144, 1, 12, 54, 11, 32, 0, 253, 0, 4, 160, 1, 12, 53, 11, 32, 0, 253, 0, 4, 176, 1, 12, 52, 11, 32, 0, 253, 0, 4, 192, 1, 12, 51, 11, 32, 0, 253, 0, 4, 208, 1, 12, 50, 11, 32, 0, 253, 0, 4, 224, 1, 12, 49, 11, 32, 0, 253, 0, 4, 240, 1, 12, 48, 11, 32, 0, 253, 0, 4, 128, 2, 12, 47, 11, 32, 0, 253, 0, 4, 144, 2, 12, 46, 11, 32, 0, 253, 0, 4, 160, 2, 12, 45, 11, 32, 0, 253, 0, 4, 176, 2, 12, 44, 11, 32, 0, 253, 0, 4, 192, 2, 12, 43, 11, 32, 0, 253, 0, 4, 208, 2, 12, 42, 11, 32, 0, 253, 0, 4, 224, 2, 12, 41, 11, 32, 0, 253, 0, 4, 240, 2, 12, 40, 11, 32, 0, 253, 0, 4, 128, 3, 12, 39, 11, 32, 0, 253, 0, 4, 144, 3, 12, 38, 11, 32, 0, 253, 0, 4, 160, 3, 12, 37, 11, 32, 0, 253, 0, 4, 176, 3, 12, 36, 11, 32, 0, 253, 0, 4, 192, 3, 12, 35, 11, 32, 0, 253, 0, 4, 208, 3, 12, 34, 11, 32, 0, 253, 0, 4, 224, 3, 12, 33, 11, 32, 0, 253, 0, 4, 240, 3, 12, 32, 11, 32, 0, 253, 0, 4, 128, 4, 12, 31, 11, 32, 0, 253, 0, 4, 144, 4, 12, 30, 11, 32, 0, 253, 0, 4, 160, 4, 12, 29, 11, 32, 0, 253, 0, 4, 176, 4, 12, 28, 11, 32, 0, 253, 0, 4, 192, 4, 12, 27, 11, 32, 0, 253, 0, 4, 208, 4, 12, 26, 11, 32, 0, 253, 0, 4, 224, 4, 12, 25, 11, 32, 0, 253, 0, 4, 240, 4, 12, 24, 11, 32, 0, 253, 0, 4, 128, 5, 12, 23, 11, 32, 0, 253, 0, 4, 144, 5, 12, 22, 11, 32, 0, 253, 0, 4, 160, 5, 12, 21, 11, 32, 0, 253, 0, 4, 176, 5, 12, 20, 11, 32, 0, 253, 0, 4, 192, 5, 12, 19, 11, 32, 0, 253, 0, 4, 208, 5, 12, 18, 11, 32, 0, 253, 0, 4, 224, 5, 12, 17, 11, 32, 0, 253, 0, 4, 240, 5, 12, 16, 11, 32, 0, 253, 0, 4, 128, 6, 12, 15, 11, 32, 0, 253, 0, 4, 144, 6, 12, 14, 11, 32, 0, 253, 0, 4, 160, 6, 12, 13, 11, 32, 0, 253, 0, 4, 176, 6, 12, 12, 11, 32, 0, 253, 0, 4, 192, 6, 12, 11, 11, 32, 0, 253, 0, 4, 208, 6, 12, 10, 11, 32, 0, 253, 0, 4, 224, 6, 12, 9, 11, 32, 0, 253, 0, 4, 240, 6, 12, 8, 11, 32, 0, 253, 0, 4, 128, 7, 12, 7, 11, 32, 0, 253, 0, 4, 144, 7, 12, 6, 11, 32, 0, 253, 0, 4, 160, 7, 12, 5, 11, 32, 0, 253, 0, 4, 176, 7, 12, 4, 11, 32, 0, 253, 0, 4, 192, 7, 12, 3, 11, 32, 0, 253, 0, 4, 208, 7, 12, 2, 11, 32, 0, 253, 0, 4, 224, 7, 12, 1, 11, 32, 0, 253, 0, 4, 240, 7, 11, 34, 2, 65, 17, 253, 173, 1, 32, 2, 65, 15, 253, 171, 1, 253, 80, 32, 2, 65, 19, 253, 173, 1, 32, 2, 65, 13, 253, 171, 1, 253, 80, 253, 81, 32, 2, 65, 10, 253, 173, 1, 253, 81, 2, 123, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 35, 18, 65, 7, 107, 34, 4, 14, 64, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 68, 11, 32, 0, 253, 0, 4, 0, 12, 63, 11, 32, 0, 253, 0, 4, 16, 12, 62, 11, 32, 0, 253, 0, 4, 32, 12, 61, 11, 32, 0, 253, 0, 4, 48, 12, 60, 11, 32, 0, 253, 0, 4, 64, 12, 59, 11, 32, 0, 253, 0, 4, 80, 12, 58, 11, 32, 0, 253, 0, 4, 96, 12, 57, 11, 32, 0, 253, 0, 4, 112, 12, 56, 11, 32, 0, 253, 0, 4, 128, 1, 12, 55, 11, 32, 0, 253, 0, 4, 144, 1, 12, 54, 11, 32, 0, 253, 0, 4, 160, 1, 12, 53, 11, 32, 0, 253, 0, 4, 176, 1, 12, 52, 11, 32, 0, 253, 0, 4, 192, 1, 12, 51, 11, 32, 0, 253, 0, 4, 208, 1, 12, 50, 11, 32, 0, 253, 0, 4, 224, 1, 12, 49, 11, 32, 0, 253, 0, 4, 240, 1, 12, 48, 11, 32, 0, 253, 0, 4, 128, 2, 12, 47, 11, 32, 0, 253, 0, 4, 144, 2, 12, 46, 11, 32, 0, 253, 0, 4, 160, 2, 12, 45, 11, 32, 0, 253, 0, 4, 176, 2, 12, 44, 11, 32, 0, 253, 0, 4, 192, 2, 12, 43, 11, 32, 0, 253, 0, 4, 208, 2, 12, 42, 11, 32, 0, 253, 0, 4, 224, 2, 12, 41, 11, 32, 0, 253, 0, 4, 240, 2, 12, 40, 11, 32, 0, 253, 0, 4, 128, 3, 12, 39, 11, 32, 0, 253, 0, 4, 144, 3, 12, 38, 11, 32, 0, 253, 0, 4, 160, 3, 12, 37, 11, 32, 0, 253, 0, 4, 176, 3, 12, 36, 11, 32, 0, 253, 0, 4, 192, 3, 12, 35, 11, 32, 0, 253, 0, 4, 208, 3, 12, 34, 11, 32, 0, 253, 0, 4, 224, 3, 12, 33, 11, 32, 0, 253, 0, 4, 240, 3, 12, 32, 11, 32, 0, 253, 0, 4, 128, 4, 12, 31, 11, 32, 0, 253, 0, 4, 144, 4, 12, 30, 11, 32, 0, 253, 0, 4, 160, 4, 12, 29, 11, 32, 0, 253, 0, 4, 176, 4, 12, 28, 11, 32, 0, 253, 0, 4, 192, 4, 12, 27, 11, 32, 0, 253, 0, 4, 208, 4, 12, 26, 11, 32, 0, 253, 0, 4, 224, 4, 12, 25, 11, 32, 0, 253, 0, 4, 240, 4, 12, 24, 11, 32, 0, 253, 0, 4, 128, 5, 12, 23, 11, 32, 0, 253, 0, 4, 144, 5, 12, 22, 11, 32, 0, 253, 0, 4, 160, 5, 12, 21, 11, 32, 0, 253, 0, 4, 176, 5, 12, 20, 11, 32, 0, 253, 0, 4, 192, 5, 12, 19, 11, 32, 0, 253, 0, 4, 208, 5, 12, 18, 11, 32, 0, 253, 0, 4, 224, 5, 12, 17, 11, 32, 0, 253, 0, 4, 240, 5, 12, 16, 11, 32, 0, 253, 0, 4, 128, 6, 12, 15, 11, 32, 0, 253, 0, 4, 144, 6, 12, 14, 11, 32, 0, 253, 0, 4, 160, 6, 12, 13, 11, 32, 0, 253, 0, 4, 176, 6, 12, 12, 11, 32, 0, 253, 0, 4, 192, 6, 12, 11, 11, 32, 0, 253, 0, 4, 208, 6, 12, 10, 11, 32, 0, 253, 0, 4, 224, 6, 12, 9, 11, 32, 0, 253, 0, 4, 240, 6, 12, 8, 11, 32, 0, 253, 0, 4, 128, 7, 12, 7, 11, 32, 0, 253, 0, 4, 144, 7, 12, 6, 11, 32, 0, 253, 0, 4, 160, 7, 12, 5, 11, 32, 0, 253, 0, 4, 176, 7, 12, 4, 11, 32, 0, 253, 0, 4, 192, 7, 12, 3, 11, 32, 0, 253, 0, 4, 208, 7, 12, 2, 11, 32, 0, 253, 0, 4, 224, 7, 12, 1, 11, 32, 0, 253, 0, 4, 240, 7, 11, 253, 174, 1, 2, 123, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 35, 18, 65, 15, 107, 34, 4, 14, 64, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 68, 11, 32, 0, 253, 0, 4, 0, 12, 63, 11, 32, 0, 253, 0, 4, 16, 12, 62, 11, 32, 0, 253, 0, 4, 32, 12, 61, 11, 32, 0, 253, 0, 4, 48, 12, 60, 11, 32, 0, 253, 0, 4, 64, 12, 59, 11, 32, 0, 253, 0, 4, 80, 12, 58, 11, 32, 0, 253, 0, 4, 96, 12, 57, 11, 32, 0, 253, 0, 4, 112, 12, 56, 11, 32, 0, 253, 0, 4, 128, 1, 12, 55, 11, 32, 0, 253, 0, 4, 144, 1, 12, 54, 11, 32, 0, 253, 0, 4, 160, 1, 12, 53, 11, 32, 0, 253, 0, 4, 176, 1, 12, 52, 11, 32, 0, 253, 0, 4, 192, 1, 12, 51, 11, 32, 0, 253, 0, 4, 208, 1, 12, 50, 11, 32, 0, 253, 0, 4, 224, 1, 12, 49, 11, 32, 0, 253, 0, 4, 240, 1, 12, 48, 11, 32, 0, 253, 0, 4, 128, 2, 12, 47, 11, 32, 0, 253, 0, 4, 144, 2, 12, 46, 11, 32, 0, 253, 0, 4, 160, 2, 12, 45, 11, 32, 0, 253, 0, 4, 176, 2, 12, 44, 11, 32, 0, 253, 0, 4, 192, 2, 12, 43, 11, 32, 0, 253, 0, 4, 208, 2, 12, 42, 11, 32, 0, 253, 0, 4, 224, 2, 12, 41, 11, 32, 0, 253, 0, 4, 240, 2, 12, 40, 11, 32, 0, 253, 0, 4, 128, 3, 12, 39, 11, 32, 0, 253, 0, 4, 144, 3, 12, 38, 11, 32, 0, 253, 0, 4, 160, 3, 12, 37, 11, 32, 0, 253, 0, 4, 176, 3, 12, 36, 11, 32, 0, 253, 0, 4, 192, 3, 12, 35, 11, 32, 0, 253, 0, 4, 208, 3, 12, 34, 11, 32, 0, 253, 0, 4, 224, 3, 12, 33, 11, 32, 0, 253, 0, 4, 240, 3, 12, 32, 11, 32, 0, 253, 0, 4, 128, 4, 12, 31, 11, 32, 0, 253, 0, 4, 144, 4, 12, 30, 11, 32, 0, 253, 0, 4, 160, 4, 12, 29, 11, 32, 0, 253, 0, 4, 176, 4, 12, 28, 11, 32, 0, 253, 0, 4, 192, 4, 12, 27, 11, 32, 0, 253, 0, 4, 208, 4, 12, 26, 11, 32, 0, 253, 0, 4, 224, 4, 12, 25, 11, 32, 0, 253, 0, 4, 240, 4, 12, 24, 11, 32, 0, 253, 0, 4, 128, 5, 12, 23, 11, 32, 0, 253, 0, 4, 144, 5, 12, 22, 11, 32, 0, 253, 0, 4, 160, 5, 12, 21, 11, 32, 0, 253, 0, 4, 176, 5, 12, 20, 11, 32, 0, 253, 0, 4, 192, 5, 12, 19, 11, 32, 0, 253, 0, 4, 208, 5, 12, 18, 11, 32, 0, 253, 0, 4, 224, 5, 12, 17, 11, 32, 0, 253, 0, 4, 240, 5, 12, 16, 11, 32, 0, 253, 0, 4, 128, 6, 12, 15, 11, 32, 0, 253, 0, 4, 144, 6, 12, 14, 11, 32, 0, 253, 0, 4, 160, 6, 12, 13, 11, 32, 0, 253, 0, 4, 176, 6, 12, 12, 11, 32, 0, 253, 0, 4, 192, 6, 12, 11, 11, 32, 0, 253, 0, 4, 208, 6, 12, 10, 11, 32, 0, 253, 0, 4, 224, 6, 12, 9, 11, 32, 0, 253, 0, 4, 240, 6, 12, 8, 11, 32, 0, 253, 0, 4, 128, 7, 12, 7, 11, 32, 0, 253, 0, 4, 144, 7, 12, 6, 11, 32, 0, 253, 0, 4, 160, 7, 12, 5, 11, 32, 0, 253, 0, 4, 176, 7, 12, 4, 11, 32, 0, 253, 0, 4, 192, 7, 12, 3, 11, 32, 0, 253, 0, 4, 208, 7, 12, 2, 11, 32, 0, 253, 0, 4, 224, 7, 12, 1, 11, 32, 0, 253, 0, 4, 240, 7, 11, 34, 2, 65, 7, 253, 173, 1, 32, 2, 65, 25, 253, 171, 1, 253, 80, 32, 2, 65, 18, 253, 173, 1, 32, 2, 65, 14, 253, 171, 1, 253, 80, 253, 81, 32, 2, 65, 3, 253, 173, 1, 253, 81, 253, 174, 1, 2, 123, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 35, 18, 65, 16, 107, 34, 4, 14, 64, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 68, 11, 32, 0, 253, 0, 4, 0, 12, 63, 11, 32, 0, 253, 0, 4, 16, 12, 62, 11, 32, 0, 253, 0, 4, 32, 12, 61, 11, 32, 0, 253, 0, 4, 48, 12, 60, 11, 32, 0, 253, 0, 4, 64, 12, 59, 11, 32, 0, 253, 0, 4, 80, 12, 58, 11, 32, 0, 253, 0, 4, 96, 12, 57, 11, 32, 0, 253, 0, 4, 112, 12, 56, 11, 32, 0, 253, 0, 4, 128, 1, 12, 55, 11, 32, 0, 253, 0, 4, 144, 1, 12, 54, 11, 32, 0, 253, 0, 4, 160, 1, 12, 53, 11, 32, 0, 253, 0, 4, 176, 1, 12, 52, 11, 32, 0, 253, 0, 4, 192, 1, 12, 51, 11, 32, 0, 253, 0, 4, 208, 1, 12, 50, 11, 32, 0, 253, 0, 4, 224, 1, 12, 49, 11, 32, 0, 253, 0, 4, 240, 1, 12, 48, 11, 32, 0, 253, 0, 4, 128, 2, 12, 47, 11, 32, 0, 253, 0, 4, 144, 2, 12, 46, 11, 32, 0, 253, 0, 4, 160, 2, 12, 45, 11, 32, 0, 253, 0, 4, 176, 2, 12, 44, 11, 32, 0, 253, 0, 4, 192, 2, 12, 43, 11, 32, 0, 253, 0, 4, 208, 2, 12, 42, 11, 32, 0, 253, 0, 4, 224, 2, 12, 41, 11, 32, 0, 253, 0, 4, 240, 2, 12, 40, 11, 32, 0, 253, 0, 4, 128, 3, 12, 39, 11, 32, 0, 253, 0, 4, 144, 3, 12, 38, 11, 32, 0, 253, 0, 4, 160, 3, 12, 37, 11, 32, 0, 253, 0, 4, 176, 3, 12, 36, 11, 32, 0, 253, 0, 4, 192, 3, 12, 35, 11, 32, 0, 253, 0, 4, 208, 3, 12, 34, 11, 32, 0, 253, 0, 4, 224, 3, 12, 33, 11, 32, 0, 253, 0, 4, 240, 3, 12, 32, 11, 32, 0, 253, 0, 4, 128, 4, 12, 31, 11, 32, 0, 253, 0, 4, 144, 4, 12, 30, 11, 32, 0, 253, 0, 4, 160, 4, 12, 29, 11, 32, 0, 253, 0, 4, 176, 4, 12, 28, 11, 32, 0, 253, 0, 4, 192, 4, 12, 27, 11, 32, 0, 253, 0, 4, 208, 4, 12, 26, 11, 32, 0, 253, 0, 4, 224, 4, 12, 25, 11, 32, 0, 253, 0, 4, 240, 4, 12, 24, 11, 32, 0, 253, 0, 4, 128, 5, 12, 23, 11, 32, 0, 253, 0, 4, 144, 5, 12, 22, 11, 32, 0, 253, 0, 4, 160, 5, 12, 21, 11, 32, 0, 253, 0, 4, 176, 5, 12, 20, 11, 32, 0, 253, 0, 4, 192, 5, 12, 19, 11, 32, 0, 253, 0, 4, 208, 5, 12, 18, 11, 32, 0, 253, 0, 4, 224, 5, 12, 17, 11, 32, 0, 253, 0, 4, 240, 5, 12, 16, 11, 32, 0, 253, 0, 4, 128, 6, 12, 15, 11, 32, 0, 253, 0, 4, 144, 6, 12, 14, 11, 32, 0, 253, 0, 4, 160, 6, 12, 13, 11, 32, 0, 253, 0, 4, 176, 6, 12, 12, 11, 32, 0, 253, 0, 4, 192, 6, 12, 11, 11, 32, 0, 253, 0, 4, 208, 6, 12, 10, 11, 32, 0, 253, 0, 4, 224, 6, 12, 9, 11, 32, 0, 253, 0, 4, 240, 6, 12, 8, 11, 32, 0, 253, 0, 4, 128, 7, 12, 7, 11, 32, 0, 253, 0, 4, 144, 7, 12, 6, 11, 32, 0, 253, 0, 4, 160, 7, 12, 5, 11, 32, 0, 253, 0, 4, 176, 7, 12, 4, 11, 32, 0, 253, 0, 4, 192, 7, 12, 3, 11, 32, 0, 253, 0, 4, 208, 7, 12, 2, 11, 32, 0, 253, 0, 4, 224, 7, 12, 1, 11, 32, 0, 253, 0, 4, 240, 7, 11, 253, 174, 1, 11, 36, 19, 35, 18, 65, 16, 78, 4, 64, 35, 19, 33, 2, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 35, 18, 34, 4, 14, 64, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 11, 32, 0, 32, 2, 253, 11, 4, 0, 12, 64, 11, 32, 0, 32, 2, 253, 11, 4, 16, 12, 63, 11, 32, 0, 32, 2, 253, 11, 4, 32, 12, 62, 11, 32, 0, 32, 2, 253, 11, 4, 48, 12, 61, 11, 32, 0, 32, 2, 253, 11, 4, 64, 12, 60, 11, 32, 0, 32, 2, 253, 11, 4, 80, 12, 59, 11, 32, 0, 32, 2, 253, 11, 4, 96, 12, 58, 11, 32, 0, 32, 2, 253, 11, 4, 112, 12, 57, 11, 32, 0, 32, 2, 253, 11, 4, 128, 1, 12, 56, 11, 32, 0, 32, 2, 253, 11, 4, 144, 1, 12, 55, 11, 32, 0, 32, 2, 253, 11, 4, 160, 1, 12, 54, 11, 32, 0, 32, 2, 253, 11, 4, 176, 1, 12, 53, 11, 32, 0, 32, 2, 253, 11, 4, 192, 1, 12, 52, 11, 32, 0, 32, 2, 253, 11, 4, 208, 1, 12, 51, 11, 32, 0, 32, 2, 253, 11, 4, 224, 1, 12, 50, 11, 32, 0, 32, 2, 253, 11, 4, 240, 1, 12, 49, 11, 32, 0, 32, 2, 253, 11, 4, 128, 2, 12, 48, 11, 32, 0, 32, 2, 253, 11, 4, 144, 2, 12, 47, 11, 32, 0, 32, 2, 253, 11, 4, 160, 2, 12, 46, 11, 32, 0, 32, 2, 253, 11, 4, 176, 2, 12, 45, 11, 32, 0, 32, 2, 253, 11, 4, 192, 2, 12, 44, 11, 32, 0, 32, 2, 253, 11, 4, 208, 2, 12, 43, 11, 32, 0, 32, 2, 253, 11, 4, 224, 2, 12, 42, 11, 32, 0, 32, 2, 253, 11, 4, 240, 2, 12, 41, 11, 32, 0, 32, 2, 253, 11, 4, 128, 3, 12, 40, 11, 32, 0, 32, 2, 253, 11, 4, 144, 3, 12, 39, 11, 32, 0, 32, 2, 253, 11, 4, 160, 3, 12, 38, 11, 32, 0, 32, 2, 253, 11, 4, 176, 3, 12, 37, 11, 32, 0, 32, 2, 253, 11, 4, 192, 3, 12, 36, 11, 32, 0, 32, 2, 253, 11, 4, 208, 3, 12, 35, 11, 32, 0, 32, 2, 253, 11, 4, 224, 3, 12, 34, 11, 32, 0, 32, 2, 253, 11, 4, 240, 3, 12, 33, 11, 32, 0, 32, 2, 253, 11, 4, 128, 4, 12, 32, 11, 32, 0, 32, 2, 253, 11, 4, 144, 4, 12, 31, 11, 32, 0, 32, 2, 253, 11, 4, 160, 4, 12, 30, 11, 32, 0, 32, 2, 253, 11, 4, 176, 4, 12, 29, 11, 32, 0, 32, 2, 253, 11, 4, 192, 4, 12, 28, 11, 32, 0, 32, 2, 253, 11, 4, 208, 4, 12, 27, 11, 32, 0, 32, 2, 253, 11, 4, 224, 4, 12, 26, 11, 32, 0, 32, 2, 253, 11, 4, 240, 4, 12, 25, 11, 32, 0, 32, 2, 253, 11, 4, 128, 5, 12, 24, 11, 32, 0, 32, 2, 253, 11, 4, 144, 5, 12, 23, 11, 32, 0, 32, 2, 253, 11, 4, 160, 5, 12, 22, 11, 32, 0, 32, 2, 253, 11, 4, 176, 5, 12, 21, 11, 32, 0, 32, 2, 253, 11, 4, 192, 5, 12, 20, 11, 32, 0, 32, 2, 253, 11, 4, 208, 5, 12, 19, 11, 32, 0, 32, 2, 253, 11, 4, 224, 5, 12, 18, 11, 32, 0, 32, 2, 253, 11, 4, 240, 5, 12, 17, 11, 32, 0, 32, 2, 253, 11, 4, 128, 6, 12, 16, 11, 32, 0, 32, 2, 253, 11, 4, 144, 6, 12, 15, 11, 32, 0, 32, 2, 253, 11, 4, 160, 6, 12, 14, 11, 32, 0, 32, 2, 253, 11, 4, 176, 6, 12, 13, 11, 32, 0, 32, 2, 253, 11, 4, 192, 6, 12, 12, 11, 32, 0, 32, 2, 253, 11, 4, 208, 6, 12, 11, 11, 32, 0, 32, 2, 253, 11, 4, 224, 6, 12, 10, 11, 32, 0, 32, 2, 253, 11, 4, 240, 6, 12, 9, 11, 32, 0, 32, 2, 253, 11, 4, 128, 7, 12, 8, 11, 32, 0, 32, 2, 253, 11, 4, 144, 7, 12, 7, 11, 32, 0, 32, 2, 253, 11, 4, 160, 7, 12, 6, 11, 32, 0, 32, 2, 253, 11, 4, 176, 7, 12, 5, 11, 32, 0, 32, 2, 253, 11, 4, 192, 7, 12, 4, 11, 32, 0, 32, 2, 253, 11, 4, 208, 7, 12, 3, 11, 32, 0, 32, 2, 253, 11, 4, 224, 7, 12, 2, 11, 32, 0, 32, 2, 253, 11, 4, 240, 7, 12, 1, 11, 65, 192, 19, 32, 4, 16, 13, 16, 15, 65, 192, 20, 65, 201, 1, 65, 7, 16, 0, 0, 11, 11, 35, 15, 35, 12, 34, 2, 65, 6, 253, 173, 1, 32, 2, 65, 26, 253, 171, 1, 253, 80, 32, 2, 65, 11, 253, 173, 1, 32, 2, 65, 21, 253, 171, 1, 253, 80, 253, 81, 32, 2, 65, 25, 253, 173, 1, 32, 2, 65, 7, 253, 171, 1, 253, 80, 253, 81, 253, 174, 1, 35, 12, 34, 2, 35, 13, 253, 78, 32, 2, 253, 77, 35, 14, 253, 78, 253, 81, 253, 174, 1, 33, 3, 35, 24, 33, 4, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 2, 64, 35, 18, 34, 5, 14, 64, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 11, 32, 4, 253, 0, 4, 0, 33, 2, 12, 64, 11, 32, 4, 253, 0, 4, 16, 33, 2, 12, 63, 11, 32, 4, 253, 0, 4, 32, 33, 2, 12, 62, 11, 32, 4, 253, 0, 4, 48, 33, 2, 12, 61, 11, 32, 4, 253, 0, 4, 64, 33, 2, 12, 60, 11, 32, 4, 253, 0, 4, 80, 33, 2, 12, 59, 11, 32, 4, 253, 0, 4, 96, 33, 2, 12, 58, 11, 32, 4, 253, 0, 4, 112, 33, 2, 12, 57, 11, 32, 4, 253, 0, 4, 128, 1, 33, 2, 12, 56, 11, 32, 4, 253, 0, 4, 144, 1, 33, 2, 12, 55, 11, 32, 4, 253, 0, 4, 160, 1, 33, 2, 12, 54, 11, 32, 4, 253, 0, 4, 176, 1, 33, 2, 12, 53, 11, 32, 4, 253, 0, 4, 192, 1, 33, 2, 12, 52, 11, 32, 4, 253, 0, 4, 208, 1, 33, 2, 12, 51, 11, 32, 4, 253, 0, 4, 224, 1, 33, 2, 12, 50, 11, 32, 4, 253, 0, 4, 240, 1, 33, 2, 12, 49, 11, 32, 4, 253, 0, 4, 128, 2, 33, 2, 12, 48, 11, 32, 4, 253, 0, 4, 144, 2, 33, 2, 12, 47, 11, 32, 4, 253, 0, 4, 160, 2, 33, 2, 12, 46, 11, 32, 4, 253, 0, 4, 176, 2, 33, 2, 12, 45, 11, 32, 4, 253, 0, 4, 192, 2, 33, 2, 12, 44, 11, 32, 4, 253, 0, 4, 208, 2, 33, 2, 12, 43, 11, 32, 4, 253, 0, 4, 224, 2, 33, 2, 12, 42, 11, 32, 4, 253, 0, 4, 240, 2, 33, 2, 12, 41, 11, 32, 4, 253, 0, 4, 128, 3, 33, 2, 12, 40, 11, 32, 4, 253, 0, 4, 144, 3, 33, 2, 12, 39, 11, 32, 4, 253, 0, 4, 160, 3, 33, 2, 12, 38, 11, 32, 4, 253, 0, 4, 176, 3, 33, 2, 12, 37, 11, 32, 4, 253, 0, 4, 192, 3, 33, 2, 12, 36, 11, 32, 4, 253, 0, 4, 208, 3, 33, 2, 12, 35, 11, 32, 4, 253, 0, 4, 224, 3, 33, 2, 12, 34, 11, 32, 4, 253, 0, 4, 240, 3, 33, 2, 12, 33, 11, 32, 4, 253, 0, 4, 128, 4, 33, 2, 12, 32, 11, 32, 4, 253, 0, 4, 144, 4, 33, 2, 12, 31, 11, 32, 4, 253, 0, 4, 160, 4, 33, 2, 12, 30, 11, 32, 4, 253, 0, 4, 176, 4, 33, 2, 12, 29, 11, 32, 4, 253, 0, 4, 192, 4, 33, 2, 12, 28, 11, 32, 4, 253, 0, 4, 208, 4, 33, 2, 12, 27, 11, 32, 4, 253, 0, 4, 224, 4, 33, 2, 12, 26, 11, 32, 4, 253, 0, 4, 240, 4, 33, 2, 12, 25, 11, 32, 4, 253, 0, 4, 128, 5, 33, 2, 12, 24, 11, 32, 4, 253, 0, 4, 144, 5, 33, 2, 12, 23, 11, 32, 4, 253, 0, 4, 160, 5, 33, 2, 12, 22, 11, 32, 4, 253, 0, 4, 176, 5, 33, 2, 12, 21, 11, 32, 4, 253, 0, 4, 192, 5, 33, 2, 12, 20, 11, 32, 4, 253, 0, 4, 208, 5, 33, 2, 12, 19, 11, 32, 4, 253, 0, 4, 224, 5, 33, 2, 12, 18, 11, 32, 4, 253, 0, 4, 240, 5, 33, 2, 12, 17, 11, 32, 4, 253, 0, 4, 128, 6, 33, 2, 12, 16, 11, 32, 4, 253, 0, 4, 144, 6, 33, 2, 12, 15, 11, 32, 4, 253, 0, 4, 160, 6, 33, 2, 12, 14, 11, 32, 4, 253, 0, 4, 176, 6, 33, 2, 12, 13, 11, 32, 4, 253, 0, 4, 192, 6, 33, 2, 12, 12, 11, 32, 4, 253, 0, 4, 208, 6, 33, 2, 12, 11, 11, 32, 4, 253, 0, 4, 224, 6, 33, 2, 12, 10, 11, 32, 4, 253, 0, 4, 240, 6, 33, 2, 12, 9, 11, 32, 4, 253, 0, 4, 128, 7, 33, 2, 12, 8, 11, 32, 4, 253, 0, 4, 144, 7, 33, 2, 12, 7, 11, 32, 4, 253, 0, 4, 160, 7, 33, 2, 12, 6, 11, 32, 4, 253, 0, 4, 176, 7, 33, 2, 12, 5, 11, 32, 4, 253, 0, 4, 192, 7, 33, 2, 12, 4, 11, 32, 4, 253, 0, 4, 208, 7, 33, 2, 12, 3, 11, 32, 4, 253, 0, 4, 224, 7, 33, 2, 12, 2, 11, 32, 4, 253, 0, 4, 240, 7, 33, 2, 12, 1, 11, 65, 128, 21, 32, 5, 16, 13, 16, 15, 65, 192, 20, 65, 213, 2, 65, 7, 16, 0, 0, 11, 32, 3, 32, 2, 253, 174, 1, 35, 19, 253, 174, 1, 36, 16, 35, 8, 34, 2, 65, 2, 253, 173, 1, 32, 2, 65, 30, 253, 171, 1, 253, 80, 32, 2, 65, 13, 253, 173, 1, 32, 2, 65, 19, 253, 171, 1, 253, 80, 253, 81, 32, 2, 65, 22, 253, 173, 1, 32, 2, 65, 10, 253, 171, 1, 253, 80, 253, 81, 35, 8, 34, 2, 35, 9, 34, 3, 253, 78, 32, 2, 35, 10, 34, 2, 253, 78, 253, 81, 32, 3, 32, 2, 253, 78, 253, 81, 253, 174, 1, 36, 17, 35, 14, 36, 15, 35, 13, 36, 14, 35, 12, 36, 13, 35, 11, 35, 16, 253, 174, 1, 36, 12, 35, 10, 36, 11, 35, 9, 36, 10, 35, 8, 36, 9, 35, 16, 35, 17, 253, 174, 1, 36, 8, 35, 18, 65, 1, 106, 36, 18, 12, 1, 11, 11, 35, 0, 35, 8, 253, 174, 1, 36, 0, 35, 1, 35, 9, 253, 174, 1, 36, 1, 35, 2, 35, 10, 253, 174, 1, 36, 2, 35, 3, 35, 11, 253, 174, 1, 36, 3, 35, 4, 35, 12, 253, 174, 1, 36, 4, 35, 5, 35, 13, 253, 174, 1, 36, 5, 35, 6, 35, 14, 253, 174, 1, 36, 6, 35, 7, 35, 15, 253, 174, 1, 36, 7, 16, 17, 32, 1, 35, 0, 253, 27, 0, 16, 18, 54, 2, 0, 32, 1, 35, 1, 253, 27, 0, 16, 18, 54, 2, 4, 32, 1, 35, 2, 253, 27, 0, 16, 18, 54, 2, 8, 32, 1, 35, 3, 253, 27, 0, 16, 18, 54, 2, 12, 32, 1, 35, 4, 253, 27, 0, 16, 18, 54, 2, 16, 32, 1, 35, 5, 253, 27, 0, 16, 18, 54, 2, 20, 32, 1, 35, 6, 253, 27, 0, 16, 18, 54, 2, 24, 32, 1, 35, 7, 253, 27, 0, 16, 18, 54, 2, 28, 32, 1, 35, 0, 253, 27, 1, 16, 18, 54, 2, 32, 32, 1, 35, 1, 253, 27, 1, 16, 18, 54, 2, 36, 32, 1, 35, 2, 253, 27, 1, 16, 18, 54, 2, 40, 32, 1, 35, 3, 253, 27, 1, 16, 18, 54, 2, 44, 32, 1, 35, 4, 253, 27, 1, 16, 18, 54, 2, 48, 32, 1, 35, 5, 253, 27, 1, 16, 18, 54, 2, 52, 32, 1, 35, 6, 253, 27, 1, 16, 18, 54, 2, 56, 32, 1, 35, 7, 253, 27, 1, 16, 18, 54, 2, 60, 32, 1, 65, 64, 107, 35, 0, 253, 27, 2, 16, 18, 54, 2, 0, 32, 1, 35, 1, 253, 27, 2, 16, 18, 54, 2, 68, 32, 1, 35, 2, 253, 27, 2, 16, 18, 54, 2, 72, 32, 1, 35, 3, 253, 27, 2, 16, 18, 54, 2, 76, 32, 1, 35, 4, 253, 27, 2, 16, 18, 54, 2, 80, 32, 1, 35, 5, 253, 27, 2, 16, 18, 54, 2, 84, 32, 1, 35, 6, 253, 27, 2, 16, 18, 54, 2, 88, 32, 1, 35, 7, 253, 27, 2, 16, 18, 54, 2, 92, 32, 1, 35, 0, 253, 27, 3, 16, 18, 54, 2, 96, 32, 1, 35, 1, 253, 27, 3, 16, 18, 54, 2, 100, 32, 1, 35, 2, 253, 27, 3, 16, 18, 54, 2, 104, 32, 1, 35, 3, 253, 27, 3, 16, 18, 54, 2, 108, 32, 1, 35, 4, 253, 27, 3, 16, 18, 54, 2, 112, 32, 1, 35, 5, 253, 27, 3, 16, 18, 54, 2, 116, 32, 1, 35, 6, 253, 27, 3, 16, 18, 54, 2, 120, 32, 1, 35, 7, 253, 27, 3, 16, 18, 54, 2, 124, 15, 11, 65, 128, 21, 32, 4, 16, 13, 16, 15, 65, 192, 20, 65, 213, 2, 65, 7, 16, 0, 0, 11, 203, 2, 1, 5, 127, 3, 64, 32, 1, 65, 16, 72, 4, 64, 32, 1, 65, 2, 116, 34, 2, 65, 1, 106, 33, 3, 35, 53, 32, 2, 65, 2, 116, 106, 32, 2, 65, 3, 106, 34, 4, 35, 55, 34, 5, 106, 45, 0, 0, 32, 2, 32, 5, 106, 45, 0, 0, 65, 24, 116, 32, 3, 32, 5, 106, 45, 0, 0, 65, 16, 116, 114, 32, 2, 65, 2, 106, 34, 2, 32, 5, 106, 45, 0, 0, 65, 8, 116, 114, 114, 54, 2, 0, 35, 53, 32, 3, 65, 2, 116, 106, 35, 55, 34, 3, 32, 1, 65, 16, 106, 65, 2, 116, 34, 5, 65, 3, 106, 106, 45, 0, 0, 32, 3, 32, 5, 106, 45, 0, 0, 65, 24, 116, 32, 5, 65, 1, 106, 32, 3, 106, 45, 0, 0, 65, 16, 116, 114, 32, 5, 65, 2, 106, 32, 3, 106, 45, 0, 0, 65, 8, 116, 114, 114, 54, 2, 0, 35, 53, 32, 2, 65, 2, 116, 106, 35, 55, 34, 2, 32, 1, 65, 32, 106, 65, 2, 116, 34, 3, 65, 3, 106, 106, 45, 0, 0, 32, 2, 32, 3, 106, 45, 0, 0, 65, 24, 116, 32, 3, 65, 1, 106, 32, 2, 106, 45, 0, 0, 65, 16, 116, 114, 32, 3, 65, 2, 106, 32, 2, 106, 45, 0, 0, 65, 8, 116, 114, 114, 54, 2, 0, 35, 53, 32, 4, 65, 2, 116, 106, 35, 55, 34, 2, 32, 1, 65, 48, 106, 65, 2, 116, 34, 3, 65, 3, 106, 106, 45, 0, 0, 32, 2, 32, 3, 106, 45, 0, 0, 65, 24, 116, 32, 3, 65, 1, 106, 32, 2, 106, 45, 0, 0, 65, 16, 116, 114, 32, 3, 65, 2, 106, 32, 2, 106, 45, 0, 0, 65, 8, 116, 114, 114, 54, 2, 0, 32, 1, 65, 1, 106, 33, 1, 12, 1, 11, 11, 35, 53, 32, 0, 16, 19, 11, 99, 1, 3, 127, 3, 64, 32, 2, 65, 192, 0, 72, 4, 64, 32, 2, 65, 2, 116, 34, 1, 35, 53, 106, 35, 55, 34, 3, 32, 1, 65, 3, 106, 106, 45, 0, 0, 32, 1, 32, 3, 106, 45, 0, 0, 65, 24, 116, 32, 1, 65, 1, 106, 32, 3, 106, 45, 0, 0, 65, 16, 116, 114, 32, 1, 65, 2, 106, 32, 3, 106, 45, 0, 0, 65, 8, 116, 114, 114, 54, 2, 0, 32, 2, 65, 1, 106, 33, 2, 12, 1, 11, 11, 35, 53, 32, 0, 16, 19, 11, 74, 0, 65, 231, 204, 167, 208, 6, 36, 31, 65, 133, 221, 158, 219, 123, 36, 32, 65, 242, 230, 187, 227, 3, 36, 33, 65, 186, 234, 191, 170, 122, 36, 34, 65, 255, 164, 185, 136, 5, 36, 35, 65, 140, 209, 149, 216, 121, 36, 36, 65, 171, 179, 143, 252, 1, 36, 37, 65, 153, 154, 131, 223, 5, 36, 38, 65, 0, 36, 58, 65, 0, 36, 59, 11, 227, 3, 1, 2, 127, 35, 31, 36, 39, 35, 32, 36, 40, 35, 33, 36, 41, 35, 34, 36, 42, 35, 35, 36, 43, 35, 36, 36, 44, 35, 37, 36, 45, 35, 38, 36, 46, 65, 0, 36, 47, 3, 64, 35, 47, 65, 16, 73, 4, 64, 35, 47, 65, 2, 116, 34, 2, 32, 0, 106, 32, 1, 32, 2, 65, 3, 106, 106, 45, 0, 0, 32, 1, 32, 2, 106, 45, 0, 0, 65, 24, 116, 32, 1, 32, 2, 65, 1, 106, 106, 45, 0, 0, 65, 16, 116, 114, 32, 1, 32, 2, 65, 2, 106, 106, 45, 0, 0, 65, 8, 116, 114, 114, 54, 2, 0, 35, 47, 65, 1, 106, 36, 47, 12, 1, 11, 11, 65, 16, 36, 47, 3, 64, 35, 47, 65, 192, 0, 73, 4, 64, 32, 0, 35, 47, 65, 2, 116, 106, 32, 0, 35, 47, 65, 16, 107, 65, 2, 116, 106, 40, 2, 0, 32, 0, 35, 47, 65, 7, 107, 65, 2, 116, 106, 40, 2, 0, 32, 0, 35, 47, 65, 2, 107, 65, 2, 116, 106, 40, 2, 0, 34, 1, 65, 17, 120, 32, 1, 65, 19, 120, 115, 32, 1, 65, 10, 118, 115, 106, 32, 0, 35, 47, 65, 15, 107, 65, 2, 116, 106, 40, 2, 0, 34, 1, 65, 7, 120, 32, 1, 65, 18, 120, 115, 32, 1, 65, 3, 118, 115, 106, 106, 54, 2, 0, 35, 47, 65, 1, 106, 36, 47, 12, 1, 11, 11, 65, 0, 36, 47, 3, 64, 35, 47, 65, 192, 0, 73, 4, 64, 35, 47, 65, 2, 116, 34, 1, 32, 0, 106, 40, 2, 0, 32, 1, 35, 29, 106, 40, 2, 0, 35, 46, 35, 43, 34, 1, 65, 6, 120, 32, 1, 65, 11, 120, 115, 32, 1, 65, 25, 120, 115, 106, 35, 43, 34, 1, 35, 44, 113, 35, 45, 32, 1, 65, 127, 115, 113, 115, 106, 106, 106, 36, 48, 35, 39, 34, 1, 65, 2, 120, 32, 1, 65, 13, 120, 115, 32, 1, 65, 22, 120, 115, 35, 40, 34, 2, 35, 41, 34, 3, 113, 35, 39, 34, 1, 32, 2, 113, 32, 1, 32, 3, 113, 115, 115, 106, 36, 49, 35, 45, 36, 46, 35, 44, 36, 45, 35, 43, 36, 44, 35, 42, 35, 48, 106, 36, 43, 35, 41, 36, 42, 35, 40, 36, 41, 35, 39, 36, 40, 35, 48, 35, 49, 106, 36, 39, 35, 47, 65, 1, 106, 36, 47, 12, 1, 11, 11, 35, 31, 35, 39, 106, 36, 31, 35, 32, 35, 40, 106, 36, 32, 35, 33, 35, 41, 106, 36, 33, 35, 34, 35, 42, 106, 36, 34, 35, 35, 35, 43, 106, 36, 35, 35, 36, 35, 44, 106, 36, 36, 35, 37, 35, 45, 106, 36, 37, 35, 38, 35, 46, 106, 36, 38, 11, 174, 1, 1, 2, 127, 35, 59, 32, 1, 106, 36, 59, 35, 58, 4, 64, 65, 192, 0, 35, 58, 107, 34, 2, 32, 1, 76, 4, 64, 35, 51, 35, 58, 106, 32, 0, 32, 2, 252, 10, 0, 0, 35, 58, 32, 2, 106, 36, 58, 65, 192, 0, 35, 58, 107, 33, 2, 32, 1, 65, 192, 0, 35, 58, 107, 107, 33, 1, 35, 53, 35, 51, 16, 23, 65, 0, 36, 58, 5, 35, 51, 35, 58, 106, 32, 0, 32, 1, 252, 10, 0, 0, 35, 58, 32, 1, 106, 36, 58, 15, 11, 11, 3, 64, 32, 3, 32, 1, 65, 192, 0, 109, 72, 4, 64, 35, 53, 32, 0, 32, 2, 106, 16, 23, 32, 3, 65, 1, 106, 33, 3, 32, 2, 65, 64, 107, 33, 2, 12, 1, 11, 11, 32, 1, 65, 63, 113, 34, 1, 4, 64, 35, 51, 35, 58, 106, 32, 0, 32, 2, 106, 32, 1, 252, 10, 0, 0, 35, 58, 32, 1, 106, 36, 58, 11, 11, 231, 1, 1, 2, 127, 35, 51, 35, 58, 106, 65, 128, 1, 58, 0, 0, 35, 58, 65, 1, 106, 36, 58, 35, 58, 65, 56, 74, 4, 64, 35, 51, 35, 58, 106, 34, 1, 65, 192, 0, 35, 58, 107, 106, 33, 2, 3, 64, 32, 1, 32, 2, 73, 4, 64, 32, 1, 65, 0, 58, 0, 0, 32, 1, 65, 1, 106, 33, 1, 12, 1, 11, 11, 35, 53, 35, 51, 16, 23, 65, 0, 36, 58, 11, 35, 51, 35, 58, 106, 34, 1, 65, 56, 35, 58, 107, 106, 33, 2, 3, 64, 32, 1, 32, 2, 73, 4, 64, 32, 1, 65, 0, 58, 0, 0, 32, 1, 65, 1, 106, 33, 1, 12, 1, 11, 11, 35, 51, 35, 59, 65, 128, 128, 128, 128, 2, 109, 16, 18, 54, 2, 56, 35, 51, 35, 59, 65, 3, 116, 16, 18, 54, 2, 60, 35, 53, 35, 51, 16, 23, 32, 0, 35, 31, 16, 18, 54, 2, 0, 32, 0, 35, 32, 16, 18, 54, 2, 4, 32, 0, 35, 33, 16, 18, 54, 2, 8, 32, 0, 35, 34, 16, 18, 54, 2, 12, 32, 0, 35, 35, 16, 18, 54, 2, 16, 32, 0, 35, 36, 16, 18, 54, 2, 20, 32, 0, 35, 37, 16, 18, 54, 2, 24, 32, 0, 35, 38, 16, 18, 54, 2, 28, 11, 14, 0, 16, 22, 35, 55, 32, 0, 16, 24, 35, 57, 16, 25, 11, 253, 1, 1, 2, 127, 35, 31, 36, 39, 35, 32, 36, 40, 35, 33, 36, 41, 35, 34, 36, 42, 35, 35, 36, 43, 35, 36, 36, 44, 35, 37, 36, 45, 35, 38, 36, 46, 65, 0, 36, 47, 3, 64, 35, 47, 65, 192, 0, 73, 4, 64, 32, 0, 35, 47, 65, 2, 116, 106, 40, 2, 0, 35, 46, 35, 43, 34, 1, 65, 6, 120, 32, 1, 65, 11, 120, 115, 32, 1, 65, 25, 120, 115, 106, 35, 43, 34, 1, 35, 44, 113, 35, 45, 32, 1, 65, 127, 115, 113, 115, 106, 106, 36, 48, 35, 39, 34, 1, 65, 2, 120, 32, 1, 65, 13, 120, 115, 32, 1, 65, 22, 120, 115, 35, 40, 34, 2, 35, 41, 34, 1, 113, 32, 2, 35, 39, 34, 2, 113, 32, 1, 32, 2, 113, 115, 115, 106, 36, 49, 35, 45, 36, 46, 35, 44, 36, 45, 35, 43, 36, 44, 35, 42, 35, 48, 106, 36, 43, 35, 41, 36, 42, 35, 40, 36, 41, 35, 39, 36, 40, 35, 48, 35, 49, 106, 36, 39, 35, 47, 65, 1, 106, 36, 47, 12, 1, 11, 11, 35, 31, 35, 39, 106, 36, 31, 35, 32, 35, 40, 106, 36, 32, 35, 33, 35, 41, 106, 36, 33, 35, 34, 35, 42, 106, 36, 34, 35, 35, 35, 43, 106, 36, 35, 35, 36, 35, 44, 106, 36, 36, 35, 37, 35, 45, 106, 36, 37, 35, 38, 35, 46, 106, 36, 38, 11, 86, 0, 16, 22, 35, 53, 32, 0, 16, 23, 35, 30, 16, 27, 32, 1, 35, 31, 16, 18, 54, 2, 0, 32, 1, 35, 32, 16, 18, 54, 2, 4, 32, 1, 35, 33, 16, 18, 54, 2, 8, 32, 1, 35, 34, 16, 18, 54, 2, 12, 32, 1, 35, 35, 16, 18, 54, 2, 16, 32, 1, 35, 36, 16, 18, 54, 2, 20, 32, 1, 35, 37, 16, 18, 54, 2, 24, 32, 1, 35, 38, 16, 18, 54, 2, 28, 11, 63, 0, 16, 16, 65, 196, 10, 40, 2, 0, 36, 29, 65, 148, 13, 40, 2, 0, 36, 30, 65, 192, 0, 16, 11, 36, 50, 35, 50, 36, 51, 65, 128, 8, 16, 11, 36, 52, 35, 52, 36, 53, 65, 128, 4, 16, 11, 36, 54, 35, 54, 36, 55, 65, 32, 16, 11, 36, 56, 35, 56, 36, 57, 11, 11, 141, 12, 38, 0, 65, 140, 8, 11, 2, 28, 1, 0, 65, 152, 8, 11, 136, 2, 1, 0, 0, 0, 0, 1, 0, 0, 152, 47, 138, 66, 145, 68, 55, 113, 207, 251, 192, 181, 165, 219, 181, 233, 91, 194, 86, 57, 241, 17, 241, 89, 164, 130, 63, 146, 213, 94, 28, 171, 152, 170, 7, 216, 1, 91, 131, 18, 190, 133, 49, 36, 195, 125, 12, 85, 116, 93, 190, 114, 254, 177, 222, 128, 167, 6, 220, 155, 116, 241, 155, 193, 193, 105, 155, 228, 134, 71, 190, 239, 198, 157, 193, 15, 204, 161, 12, 36, 111, 44, 233, 45, 170, 132, 116, 74, 220, 169, 176, 92, 218, 136, 249, 118, 82, 81, 62, 152, 109, 198, 49, 168, 200, 39, 3, 176, 199, 127, 89, 191, 243, 11, 224, 198, 71, 145, 167, 213, 81, 99, 202, 6, 103, 41, 41, 20, 133, 10, 183, 39, 56, 33, 27, 46, 252, 109, 44, 77, 19, 13, 56, 83, 84, 115, 10, 101, 187, 10, 106, 118, 46, 201, 194, 129, 133, 44, 114, 146, 161, 232, 191, 162, 75, 102, 26, 168, 112, 139, 75, 194, 163, 81, 108, 199, 25, 232, 146, 209, 36, 6, 153, 214, 133, 53, 14, 244, 112, 160, 106, 16, 22, 193, 164, 25, 8, 108, 55, 30, 76, 119, 72, 39, 181, 188, 176, 52, 179, 12, 28, 57, 74, 170, 216, 78, 79, 202, 156, 91, 243, 111, 46, 104, 238, 130, 143, 116, 111, 99, 165, 120, 20, 120, 200, 132, 8, 2, 199, 140, 250, 255, 190, 144, 235, 108, 80, 164, 247, 163, 249, 190, 242, 120, 113, 198, 0, 65, 172, 10, 11, 1, 44, 0, 65, 184, 10, 11, 21, 4, 0, 0, 0, 16, 0, 0, 0, 32, 4, 0, 0, 32, 4, 0, 0, 0, 1, 0, 0, 64, 0, 65, 220, 10, 11, 2, 28, 1, 0, 65, 232, 10, 11, 136, 2, 1, 0, 0, 0, 0, 1, 0, 0, 152, 47, 138, 194, 145, 68, 55, 113, 207, 251, 192, 181, 165, 219, 181, 233, 91, 194, 86, 57, 241, 17, 241, 89, 164, 130, 63, 146, 213, 94, 28, 171, 152, 170, 7, 216, 1, 91, 131, 18, 190, 133, 49, 36, 195, 125, 12, 85, 116, 93, 190, 114, 254, 177, 222, 128, 167, 6, 220, 155, 116, 243, 155, 193, 193, 105, 155, 100, 134, 71, 254, 240, 198, 237, 225, 15, 84, 242, 12, 36, 111, 52, 233, 79, 190, 132, 201, 108, 30, 65, 185, 97, 250, 136, 249, 22, 82, 81, 198, 242, 109, 90, 142, 168, 101, 252, 25, 176, 199, 158, 217, 185, 195, 49, 18, 154, 160, 234, 14, 231, 43, 35, 177, 253, 176, 62, 53, 199, 213, 186, 105, 48, 95, 109, 151, 203, 143, 17, 15, 90, 253, 238, 30, 220, 137, 182, 53, 10, 4, 122, 11, 222, 157, 202, 244, 88, 22, 91, 93, 225, 134, 62, 127, 0, 128, 137, 8, 55, 50, 234, 7, 165, 55, 149, 171, 111, 16, 97, 64, 23, 241, 214, 140, 13, 109, 59, 170, 205, 55, 190, 187, 192, 218, 59, 97, 131, 99, 163, 72, 219, 49, 233, 2, 11, 167, 92, 209, 111, 202, 250, 26, 82, 49, 132, 51, 49, 149, 26, 212, 110, 144, 120, 67, 109, 242, 145, 156, 195, 189, 171, 204, 158, 230, 160, 201, 181, 60, 182, 47, 83, 198, 65, 199, 210, 163, 126, 35, 7, 104, 75, 149, 164, 118, 29, 25, 76, 0, 65, 252, 12, 11, 1, 44, 0, 65, 136, 13, 11, 21, 4, 0, 0, 0, 16, 0, 0, 0, 112, 5, 0, 0, 112, 5, 0, 0, 0, 1, 0, 0, 64, 0, 65, 172, 13, 11, 1, 44, 0, 65, 184, 13, 11, 35, 2, 0, 0, 0, 28, 0, 0, 0, 73, 0, 110, 0, 118, 0, 97, 0, 108, 0, 105, 0, 100, 0, 32, 0, 108, 0, 101, 0, 110, 0, 103, 0, 116, 0, 104, 0, 65, 220, 13, 11, 1, 60, 0, 65, 232, 13, 11, 45, 2, 0, 0, 0, 38, 0, 0, 0, 126, 0, 108, 0, 105, 0, 98, 0, 47, 0, 97, 0, 114, 0, 114, 0, 97, 0, 121, 0, 98, 0, 117, 0, 102, 0, 102, 0, 101, 0, 114, 0, 46, 0, 116, 0, 115, 0, 65, 156, 14, 11, 1, 60, 0, 65, 168, 14, 11, 47, 2, 0, 0, 0, 40, 0, 0, 0, 65, 0, 108, 0, 108, 0, 111, 0, 99, 0, 97, 0, 116, 0, 105, 0, 111, 0, 110, 0, 32, 0, 116, 0, 111, 0, 111, 0, 32, 0, 108, 0, 97, 0, 114, 0, 103, 0, 101, 0, 65, 220, 14, 11, 1, 60, 0, 65, 232, 14, 11, 37, 2, 0, 0, 0, 30, 0, 0, 0, 126, 0, 108, 0, 105, 0, 98, 0, 47, 0, 114, 0, 116, 0, 47, 0, 116, 0, 99, 0, 109, 0, 115, 0, 46, 0, 116, 0, 115, 0, 65, 156, 15, 11, 1, 60, 0, 65, 168, 15, 11, 37, 2, 0, 0, 0, 30, 0, 0, 0, 126, 0, 108, 0, 105, 0, 98, 0, 47, 0, 114, 0, 116, 0, 47, 0, 116, 0, 108, 0, 115, 0, 102, 0, 46, 0, 116, 0, 115, 0, 65, 252, 15, 11, 1, 60, 0, 65, 136, 16, 11, 43, 2, 0, 0, 0, 36, 0, 0, 0, 73, 0, 110, 0, 100, 0, 101, 0, 120, 0, 32, 0, 111, 0, 117, 0, 116, 0, 32, 0, 111, 0, 102, 0, 32, 0, 114, 0, 97, 0, 110, 0, 103, 0, 101, 0, 65, 188, 16, 11, 1, 44, 0, 65, 200, 16, 11, 33, 2, 0, 0, 0, 26, 0, 0, 0, 126, 0, 108, 0, 105, 0, 98, 0, 47, 0, 97, 0, 114, 0, 114, 0, 97, 0, 121, 0, 46, 0, 116, 0, 115, 0, 65, 236, 16, 11, 1, 124, 0, 65, 248, 16, 11, 107, 2, 0, 0, 0, 100, 0, 0, 0, 116, 0, 111, 0, 83, 0, 116, 0, 114, 0, 105, 0, 110, 0, 103, 0, 40, 0, 41, 0, 32, 0, 114, 0, 97, 0, 100, 0, 105, 0, 120, 0, 32, 0, 97, 0, 114, 0, 103, 0, 117, 0, 109, 0, 101, 0, 110, 0, 116, 0, 32, 0, 109, 0, 117, 0, 115, 0, 116, 0, 32, 0, 98, 0, 101, 0, 32, 0, 98, 0, 101, 0, 116, 0, 119, 0, 101, 0, 101, 0, 110, 0, 32, 0, 50, 0, 32, 0, 97, 0, 110, 0, 100, 0, 32, 0, 51, 0, 54, 0, 65, 236, 17, 11, 1, 60, 0, 65, 248, 17, 11, 45, 2, 0, 0, 0, 38, 0, 0, 0, 126, 0, 108, 0, 105, 0, 98, 0, 47, 0, 117, 0, 116, 0, 105, 0, 108, 0, 47, 0, 110, 0, 117, 0, 109, 0, 98, 0, 101, 0, 114, 0, 46, 0, 116, 0, 115, 0, 65, 172, 18, 11, 1, 28, 0, 65, 184, 18, 11, 9, 2, 0, 0, 0, 2, 0, 0, 0, 48, 0, 65, 204, 18, 11, 1, 92, 0, 65, 216, 18, 11, 79, 2, 0, 0, 0, 72, 0, 0, 0, 48, 0, 49, 0, 50, 0, 51, 0, 52, 0, 53, 0, 54, 0, 55, 0, 56, 0, 57, 0, 97, 0, 98, 0, 99, 0, 100, 0, 101, 0, 102, 0, 103, 0, 104, 0, 105, 0, 106, 0, 107, 0, 108, 0, 109, 0, 110, 0, 111, 0, 112, 0, 113, 0, 114, 0, 115, 0, 116, 0, 117, 0, 118, 0, 119, 0, 120, 0, 121, 0, 122, 0, 65, 172, 19, 11, 1, 92, 0, 65, 184, 19, 11, 79, 2, 0, 0, 0, 72, 0, 0, 0, 115, 0, 101, 0, 116, 0, 86, 0, 49, 0, 50, 0, 56, 0, 58, 0, 32, 0, 101, 0, 120, 0, 112, 0, 101, 0, 99, 0, 116, 0, 32, 0, 105, 0, 32, 0, 102, 0, 114, 0, 111, 0, 109, 0, 32, 0, 48, 0, 32, 0, 116, 0, 111, 0, 32, 0, 54, 0, 51, 0, 44, 0, 32, 0, 103, 0, 111, 0, 116, 0, 32, 0, 65, 140, 20, 11, 1, 28, 0, 65, 152, 20, 11, 1, 2, 0, 65, 172, 20, 11, 1, 60, 0, 65, 184, 20, 11, 51, 2, 0, 0, 0, 44, 0, 0, 0, 97, 0, 115, 0, 115, 0, 101, 0, 109, 0, 98, 0, 108, 0, 121, 0, 47, 0, 117, 0, 116, 0, 105, 0, 108, 0, 115, 0, 47, 0, 118, 0, 49, 0, 50, 0, 56, 0, 46, 0, 116, 0, 115, 0, 65, 236, 20, 11, 1, 92, 0, 65, 248, 20, 11, 79, 2, 0, 0, 0, 72, 0, 0, 0, 103, 0, 101, 0, 116, 0, 86, 0, 49, 0, 50, 0, 56, 0, 58, 0, 32, 0, 101, 0, 120, 0, 112, 0, 101, 0, 99, 0, 116, 0, 32, 0, 105, 0, 32, 0, 102, 0, 114, 0, 111, 0, 109, 0, 32, 0, 48, 0, 32, 0, 116, 0, 111, 0, 32, 0, 54, 0, 51, 0, 44, 0, 32, 0, 103, 0, 111, 0, 116, 0, 32]);
//# sourceMappingURL=wasmSimdCode.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/as-sha256/lib/wasm.js


const importObj = {
    env: {
        // modified from https://github.com/AssemblyScript/assemblyscript/blob/v0.9.2/lib/loader/index.js#L70
        abort: (msg, file, line, col) => {
            throw Error(`abort: ${msg}:${file}:${line}:${col}`);
        },
    },
};
function wasm_newInstance(useSimd) {
    const enableSimd = useSimd !== undefined ? useSimd : WebAssembly.validate(wasmSimdCode);
    return enableSimd
        ? new WebAssembly.Instance(new WebAssembly.Module(wasmSimdCode), importObj).exports
        : new WebAssembly.Instance(new WebAssembly.Module(wasmCode), importObj).exports;
}
//# sourceMappingURL=wasm.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/as-sha256/lib/sha256.js

/**
 * Class based SHA256
 */
// biome-ignore lint/style/useNamingConvention: Required to use `SHA256` name for class not PasCalCase
class SHA256 {
    ctx;
    wasmInputValue;
    wasmOutputValue;
    uint8InputArray;
    uint8OutputArray;
    constructor() {
        this.ctx = newInstance();
        this.wasmInputValue = this.ctx.input.value;
        this.wasmOutputValue = this.ctx.output.value;
        this.uint8InputArray = new Uint8Array(this.ctx.memory.buffer, this.wasmInputValue, this.ctx.INPUT_LENGTH);
        this.uint8OutputArray = new Uint8Array(this.ctx.memory.buffer, this.wasmOutputValue, 32);
    }
    init() {
        this.ctx.init();
        return this;
    }
    update(data) {
        const inputLength = this.ctx.INPUT_LENGTH;
        if (data.length > inputLength) {
            for (let i = 0; i < data.length; i += inputLength) {
                const sliced = data.slice(i, i + inputLength);
                this.uint8InputArray.set(sliced);
                this.ctx.update(this.wasmInputValue, sliced.length);
            }
        }
        else {
            this.uint8InputArray.set(data);
            this.ctx.update(this.wasmInputValue, data.length);
        }
        return this;
    }
    final() {
        this.ctx.final(this.wasmOutputValue);
        const output = new Uint8Array(32);
        output.set(this.uint8OutputArray);
        return output;
    }
}
//# sourceMappingURL=sha256.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/as-sha256/lib/index.js






let ctx;
let simdEnabled;
let wasmInputValue;
let wasmOutputValue;
let inputUint8Array;
let outputUint8Array;
/** output uint8array, length 32, used to easily copy output data */
let outputUint8Array32;
let inputUint32Array;
function reinitializeInstance(useSimd) {
    ctx = wasm_newInstance(useSimd);
    simdEnabled = Boolean(ctx.HAS_SIMD.valueOf());
    wasmInputValue = ctx.input.value;
    wasmOutputValue = ctx.output.value;
    inputUint8Array = new Uint8Array(ctx.memory.buffer, wasmInputValue, ctx.INPUT_LENGTH);
    outputUint8Array = new Uint8Array(ctx.memory.buffer, wasmOutputValue, ctx.PARALLEL_FACTOR * 32);
    outputUint8Array32 = new Uint8Array(ctx.memory.buffer, wasmOutputValue, 32);
    inputUint32Array = new Uint32Array(ctx.memory.buffer, wasmInputValue, ctx.INPUT_LENGTH);
}
reinitializeInstance();
function digest(data) {
    if (data.length === 64) {
        return digest64(data);
    }
    if (data.length <= ctx.INPUT_LENGTH) {
        inputUint8Array.set(data);
        ctx.digest(data.length);
        return allocDigest();
    }
    ctx.init();
    update(data);
    return lib_final();
}
function digest64(data) {
    if (data.length === 64) {
        inputUint8Array.set(data);
        ctx.digest64(wasmInputValue, wasmOutputValue);
        return allocDigest();
    }
    throw new Error("InvalidLengthForDigest64");
}
function digest64Into(data, output) {
    if (data.length !== 64) {
        throw new Error(`InvalidLengthForDigest64, got ${data.length}`);
    }
    if (output.length !== 32) {
        throw new Error(`InvalidLengthForOutput32, got ${output.length}`);
    }
    inputUint8Array.set(data);
    ctx.digest64(wasmInputValue, wasmOutputValue);
    output.set(outputUint8Array32);
}
function digest2Bytes32(bytes1, bytes2) {
    if (bytes1.length === 32 && bytes2.length === 32) {
        inputUint8Array.set(bytes1);
        inputUint8Array.set(bytes2, 32);
        ctx.digest64(wasmInputValue, wasmOutputValue);
        return allocDigest();
    }
    throw new Error("InvalidLengthForDigest64");
}
function digest2Bytes32Into(bytes1, bytes2, output) {
    if (bytes1.length !== 32 || bytes2.length !== 32) {
        throw new Error("InvalidLengthForDigest64");
    }
    if (output.length !== 32) {
        throw new Error("InvalidLengthForOutput32");
    }
    inputUint8Array.set(bytes1);
    inputUint8Array.set(bytes2, 32);
    ctx.digest64(wasmInputValue, wasmOutputValue);
    output.set(outputUint8Array32);
}
/**
 * Digest 2 objects, each has 8 properties from h0 to h7.
 * The performance is a little bit better than digest64 due to the use of Uint32Array
 * and the memory is a little bit better than digest64 due to no temporary Uint8Array.
 * @returns
 */
function digest64HashObjects(obj1, obj2) {
    const result = {
        h0: 0,
        h1: 0,
        h2: 0,
        h3: 0,
        h4: 0,
        h5: 0,
        h6: 0,
        h7: 0,
    };
    digest64HashObjectsInto(obj1, obj2, result);
    return result;
}
/**
 * Same to above but this set result to the output param to save memory.
 */
function digest64HashObjectsInto(obj1, obj2, output) {
    // TODO: expect obj1 and obj2 as HashObject
    inputUint32Array[0] = obj1.h0;
    inputUint32Array[1] = obj1.h1;
    inputUint32Array[2] = obj1.h2;
    inputUint32Array[3] = obj1.h3;
    inputUint32Array[4] = obj1.h4;
    inputUint32Array[5] = obj1.h5;
    inputUint32Array[6] = obj1.h6;
    inputUint32Array[7] = obj1.h7;
    inputUint32Array[8] = obj2.h0;
    inputUint32Array[9] = obj2.h1;
    inputUint32Array[10] = obj2.h2;
    inputUint32Array[11] = obj2.h3;
    inputUint32Array[12] = obj2.h4;
    inputUint32Array[13] = obj2.h5;
    inputUint32Array[14] = obj2.h6;
    inputUint32Array[15] = obj2.h7;
    ctx.digest64(wasmInputValue, wasmOutputValue);
    // extracting numbers from Uint32Array causes more memory
    byteArrayIntoHashObject(outputUint8Array, 0, output);
}
/**
 * Hash 4 Uint8Array objects in parallel, each 64 length as below
 *
 * Inputs: i0    i1    i2    i3    i4    i5    i6    i7
 *          \    /      \    /      \   /       \   /
 * Outputs:   o0          o1          o2          o3
 */
function batchHash4UintArray64s(inputs) {
    if (inputs.length !== 4) {
        throw new Error("Input length must be 4");
    }
    for (let i = 0; i < 4; i++) {
        const input = inputs[i];
        if (input == null) {
            throw new Error(`Input ${i} is null or undefined`);
        }
        if (input.length !== 64) {
            throw new Error(`Invalid length ${input.length} at input ${i}`);
        }
    }
    // set up input buffer for v128
    inputUint8Array.set(inputs[0], 0);
    inputUint8Array.set(inputs[1], 64);
    inputUint8Array.set(inputs[2], 128);
    inputUint8Array.set(inputs[3], 192);
    ctx.batchHash4UintArray64s(wasmOutputValue);
    const output0 = allocDigest();
    const output1 = allocDigestOffset(32);
    const output2 = allocDigestOffset(64);
    const output3 = allocDigestOffset(96);
    return [output0, output1, output2, output3];
}
/**
 * Hash 4 HashObject inputs in parallel
 *   - Each input (inputs{i}) is 4 bytes which make it 32 bytes
 *   - Each HashObject input contains 2 HashObjects which is 64 bytes similar to batchHash4UintArray64s
 *
 * Inputs      i0    i1    i2    i3    i4    i5    i6   i7
 *               \   /      \    /       \   /      \   /
 * Outputs         o0          o1          o2         o3
 * // TODO - batch: support equivalent method to hash into
 */
function batchHash4HashObjectInputs(inputs) {
    if (inputs.length !== 8) {
        throw new Error("Input length must be 8");
    }
    // inputUint8Array is 256 bytes
    // inputUint32Array is 64 items
    // v128 0
    inputUint32Array[0] = inputs[0].h0;
    inputUint32Array[1] = inputs[2].h0;
    inputUint32Array[2] = inputs[4].h0;
    inputUint32Array[3] = inputs[6].h0;
    // v128 1
    inputUint32Array[4] = inputs[0].h1;
    inputUint32Array[5] = inputs[2].h1;
    inputUint32Array[6] = inputs[4].h1;
    inputUint32Array[7] = inputs[6].h1;
    // v128 2
    inputUint32Array[8] = inputs[0].h2;
    inputUint32Array[9] = inputs[2].h2;
    inputUint32Array[10] = inputs[4].h2;
    inputUint32Array[11] = inputs[6].h2;
    // v128 3
    inputUint32Array[12] = inputs[0].h3;
    inputUint32Array[13] = inputs[2].h3;
    inputUint32Array[14] = inputs[4].h3;
    inputUint32Array[15] = inputs[6].h3;
    // v128 4
    inputUint32Array[16] = inputs[0].h4;
    inputUint32Array[17] = inputs[2].h4;
    inputUint32Array[18] = inputs[4].h4;
    inputUint32Array[19] = inputs[6].h4;
    // v128 5
    inputUint32Array[20] = inputs[0].h5;
    inputUint32Array[21] = inputs[2].h5;
    inputUint32Array[22] = inputs[4].h5;
    inputUint32Array[23] = inputs[6].h5;
    // v128 6
    inputUint32Array[24] = inputs[0].h6;
    inputUint32Array[25] = inputs[2].h6;
    inputUint32Array[26] = inputs[4].h6;
    inputUint32Array[27] = inputs[6].h6;
    // v128 7
    inputUint32Array[28] = inputs[0].h7;
    inputUint32Array[29] = inputs[2].h7;
    inputUint32Array[30] = inputs[4].h7;
    inputUint32Array[31] = inputs[6].h7;
    // v128 8
    inputUint32Array[32] = inputs[1].h0;
    inputUint32Array[33] = inputs[3].h0;
    inputUint32Array[34] = inputs[5].h0;
    inputUint32Array[35] = inputs[7].h0;
    // v128 9
    inputUint32Array[36] = inputs[1].h1;
    inputUint32Array[37] = inputs[3].h1;
    inputUint32Array[38] = inputs[5].h1;
    inputUint32Array[39] = inputs[7].h1;
    // v128 10
    inputUint32Array[40] = inputs[1].h2;
    inputUint32Array[41] = inputs[3].h2;
    inputUint32Array[42] = inputs[5].h2;
    inputUint32Array[43] = inputs[7].h2;
    // v128 11
    inputUint32Array[44] = inputs[1].h3;
    inputUint32Array[45] = inputs[3].h3;
    inputUint32Array[46] = inputs[5].h3;
    inputUint32Array[47] = inputs[7].h3;
    // v128 12
    inputUint32Array[48] = inputs[1].h4;
    inputUint32Array[49] = inputs[3].h4;
    inputUint32Array[50] = inputs[5].h4;
    inputUint32Array[51] = inputs[7].h4;
    // v128 13
    inputUint32Array[52] = inputs[1].h5;
    inputUint32Array[53] = inputs[3].h5;
    inputUint32Array[54] = inputs[5].h5;
    inputUint32Array[55] = inputs[7].h5;
    // v128 14
    inputUint32Array[56] = inputs[1].h6;
    inputUint32Array[57] = inputs[3].h6;
    inputUint32Array[58] = inputs[5].h6;
    inputUint32Array[59] = inputs[7].h6;
    // v128 15
    inputUint32Array[60] = inputs[1].h7;
    inputUint32Array[61] = inputs[3].h7;
    inputUint32Array[62] = inputs[5].h7;
    inputUint32Array[63] = inputs[7].h7;
    ctx.batchHash4HashObjectInputs(wasmOutputValue);
    const output0 = byteArrayToHashObject(outputUint8Array, 0);
    const output1 = byteArrayToHashObject(outputUint8Array, 32);
    const output2 = byteArrayToHashObject(outputUint8Array, 64);
    const output3 = byteArrayToHashObject(outputUint8Array, 96);
    return [output0, output1, output2, output3];
}
/**
 * Hash an input into preallocated input using batch if possible.
 */
function hashInto(input, output) {
    if (input.length % 64 !== 0) {
        throw new Error(`Invalid input length ${input.length}`);
    }
    if (input.length !== output.length * 2) {
        throw new Error(`Invalid output length ${output.length}`);
    }
    // for every 64 x 4 = 256 bytes, do the batch hash
    const endBatch = Math.floor(input.length / 256);
    for (let i = 0; i < endBatch; i++) {
        inputUint8Array.set(input.subarray(i * 256, (i + 1) * 256), 0);
        ctx.batchHash4UintArray64s(wasmOutputValue);
        output.set(outputUint8Array.subarray(0, 128), i * 128);
    }
    const numHashed = endBatch * 4;
    const remainingHash = Math.floor((input.length % 256) / 64);
    const inputOffset = numHashed * 64;
    const outputOffset = numHashed * 32;
    for (let i = 0; i < remainingHash; i++) {
        inputUint8Array.set(input.subarray(inputOffset + i * 64, inputOffset + (i + 1) * 64), 0);
        ctx.digest64(wasmInputValue, wasmOutputValue);
        output.set(outputUint8Array.subarray(0, 32), outputOffset + i * 32);
    }
}
function update(data) {
    const inputLength = ctx.INPUT_LENGTH;
    if (data.length > inputLength) {
        for (let i = 0; i < data.length; i += inputLength) {
            const sliced = data.subarray(i, i + inputLength);
            inputUint8Array.set(sliced);
            ctx.update(wasmInputValue, sliced.length);
        }
    }
    else {
        inputUint8Array.set(data);
        ctx.update(wasmInputValue, data.length);
    }
}
function lib_final() {
    ctx.final(wasmOutputValue);
    return allocDigest();
}
/**
 * allocate memory and copy result
 */
function allocDigest() {
    const out = allocUnsafe(32);
    out.set(outputUint8Array32);
    return out;
}
/**
 * allocate memory and copy result at offset
 */
function allocDigestOffset(offset) {
    const out = allocUnsafe(32);
    out.set(outputUint8Array.subarray(offset, offset + 32));
    return out;
}
//# sourceMappingURL=index.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/persistent-merkle-tree/lib/gindex.js
function bitIndexBigInt(v) {
    return v.toString(2).length - 1;
}
function toGindex(depth, index) {
    const anchor = BigInt(1) << BigInt(depth);
    if (index >= anchor) {
        throw new Error(`index ${index} too large for depth ${depth}`);
    }
    return anchor | index;
}
function toGindexBitstring(depth, index) {
    const str = index ? Number(index).toString(2) : "";
    if (str.length > depth) {
        throw new Error("index too large for depth");
    }
    return `1${str.padStart(depth, "0")}`;
}
function gindex_convertGindexToBitstring(gindex) {
    if (typeof gindex === "string") {
        if (gindex.length === 0) {
            throw new Error(ERR_INVALID_GINDEX);
        }
        return gindex;
    }
    if (gindex < 1) {
        throw new Error(ERR_INVALID_GINDEX);
    }
    return gindex.toString(2);
}
// Get the depth (root starting at 0) necessary to cover a subtree of `count` elements.
// (in out): (0 0), (1 0), (2 1), (3 2), (4 2), (5 3), (6 3), (7 3), (8 3), (9 4)
function countToDepth(count) {
    if (count <= 1) {
        return 0;
    }
    return (count - BigInt(1)).toString(2).length;
}
/**
 * Iterate through Gindexes at a certain depth
 */
function iterateAtDepth(depth, startIndex, count) {
    const anchor = BigInt(1) << BigInt(depth);
    if (startIndex + count > anchor) {
        throw new Error("Too large for depth");
    }
    let i = toGindex(depth, startIndex);
    const last = i + count;
    return {
        [Symbol.iterator]() {
            return {
                next() {
                    if (i < last) {
                        const value = i;
                        i++;
                        return { done: false, value };
                    }
                    return { done: true, value: undefined };
                },
            };
        },
    };
}
/**
 * Return Gindexes at a certain depth
 */
function getGindicesAtDepth(depth, startIndex, count) {
    const anchor = BigInt(1) << BigInt(depth);
    if (startIndex + count > anchor) {
        throw new Error("Too large for depth");
    }
    let gindex = toGindex(depth, BigInt(startIndex));
    const gindices = [];
    for (let i = 0; i < count; i++) {
        gindices.push(gindex++);
    }
    return gindices;
}
const ERR_INVALID_GINDEX = "Invalid gindex";
function gindexIterator(gindex) {
    let bitstring;
    if (typeof gindex === "string") {
        if (!gindex.length) {
            throw new Error(ERR_INVALID_GINDEX);
        }
        bitstring = gindex;
    }
    else {
        if (gindex < 1) {
            throw new Error(ERR_INVALID_GINDEX);
        }
        bitstring = gindex.toString(2);
    }
    let i = 1;
    const next = () => {
        if (i === bitstring.length) {
            return { done: true, value: undefined };
        }
        const bit = Number(bitstring[i]);
        i++;
        return { done: false, value: bit };
    };
    return {
        [Symbol.iterator]() {
            return { next };
        },
        remainingBitLength() {
            return bitstring.length - i;
        },
    };
}
function getGindexBits(gindex) {
    let bitstring;
    if (typeof gindex === "string") {
        if (!gindex.length) {
            throw new Error(ERR_INVALID_GINDEX);
        }
        bitstring = gindex;
    }
    else {
        if (gindex < 1) {
            throw new Error(ERR_INVALID_GINDEX);
        }
        bitstring = gindex.toString(2);
    }
    const bits = [];
    for (let i = 1; i < bitstring.length; i++) {
        bits.push(Number(bitstring[i]));
    }
    return bits;
}
/**
 * Concatenate Generalized Indices
 * Given generalized indices i1 for A -> B, i2 for B -> C .... i_n for Y -> Z, returns
 * the generalized index for A -> Z.
 */
function gindex_concatGindices(gindices) {
    return BigInt(gindices.reduce((acc, gindex) => acc + gindex.toString(2).slice(1), "0b1"));
}
function gindex_gindexSibling(gindex) {
    return gindex ^ BigInt(1);
}
function gindex_gindexParent(gindex) {
    return gindex / BigInt(2);
}
function gindexChild(gindex, rightChild) {
    return gindex * BigInt(2) + BigInt(rightChild);
}
//# sourceMappingURL=gindex.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/persistent-merkle-tree/node_modules/@noble/hashes/esm/utils.js
/**
 * Utilities for hex, bytes, CSPRNG.
 * @module
 */
/*! noble-hashes - MIT License (c) 2022 Paul Miller (paulmillr.com) */
// We use WebCrypto aka globalThis.crypto, which exists in browsers and node.js 16+.
// node.js versions earlier than v19 don't declare it in global scope.
// For node.js, package.json#exports field mapping rewrites import
// from `crypto` to `cryptoNode`, which imports native module.
// Makes the utils un-importable in browsers without a bundler.
// Once node.js 18 is deprecated (2025-04-30), we can just drop the import.

/** Checks if something is Uint8Array. Be careful: nodejs Buffer will return true. */
function isBytes(a) {
    return a instanceof Uint8Array || (ArrayBuffer.isView(a) && a.constructor.name === 'Uint8Array');
}
/** Asserts something is positive integer. */
function anumber(n) {
    if (!Number.isSafeInteger(n) || n < 0)
        throw new Error('positive integer expected, got ' + n);
}
/** Asserts something is Uint8Array. */
function abytes(b, ...lengths) {
    if (!isBytes(b))
        throw new Error('Uint8Array expected');
    if (lengths.length > 0 && !lengths.includes(b.length))
        throw new Error('Uint8Array expected of length ' + lengths + ', got length=' + b.length);
}
/** Asserts something is hash */
function ahash(h) {
    if (typeof h !== 'function' || typeof h.create !== 'function')
        throw new Error('Hash should be wrapped by utils.createHasher');
    anumber(h.outputLen);
    anumber(h.blockLen);
}
/** Asserts a hash instance has not been destroyed / finished */
function aexists(instance, checkFinished = true) {
    if (instance.destroyed)
        throw new Error('Hash instance has been destroyed');
    if (checkFinished && instance.finished)
        throw new Error('Hash#digest() has already been called');
}
/** Asserts output is properly-sized byte array */
function aoutput(out, instance) {
    abytes(out);
    const min = instance.outputLen;
    if (out.length < min) {
        throw new Error('digestInto() expects output buffer of length at least ' + min);
    }
}
/** Cast u8 / u16 / u32 to u8. */
function u8(arr) {
    return new Uint8Array(arr.buffer, arr.byteOffset, arr.byteLength);
}
/** Cast u8 / u16 / u32 to u32. */
function u32(arr) {
    return new Uint32Array(arr.buffer, arr.byteOffset, Math.floor(arr.byteLength / 4));
}
/** Zeroize a byte array. Warning: JS provides no guarantees. */
function clean(...arrays) {
    for (let i = 0; i < arrays.length; i++) {
        arrays[i].fill(0);
    }
}
/** Create DataView of an array for easy byte-level manipulation. */
function createView(arr) {
    return new DataView(arr.buffer, arr.byteOffset, arr.byteLength);
}
/** The rotate right (circular right shift) operation for uint32 */
function rotr(word, shift) {
    return (word << (32 - shift)) | (word >>> shift);
}
/** The rotate left (circular left shift) operation for uint32 */
function rotl(word, shift) {
    return (word << shift) | ((word >>> (32 - shift)) >>> 0);
}
/** Is current platform little-endian? Most are. Big-Endian platform: IBM */
const isLE = /* @__PURE__ */ (/* unused pure expression or super */ null && ((() => new Uint8Array(new Uint32Array([0x11223344]).buffer)[0] === 0x44)()));
/** The byte swap operation for uint32 */
function byteSwap(word) {
    return (((word << 24) & 0xff000000) |
        ((word << 8) & 0xff0000) |
        ((word >>> 8) & 0xff00) |
        ((word >>> 24) & 0xff));
}
/** Conditionally byte swap if on a big-endian platform */
const swap8IfBE = (/* unused pure expression or super */ null && (isLE
    ? (n) => n
    : (n) => byteSwap(n)));
/** @deprecated */
const byteSwapIfBE = (/* unused pure expression or super */ null && (swap8IfBE));
/** In place byte swap for Uint32Array */
function byteSwap32(arr) {
    for (let i = 0; i < arr.length; i++) {
        arr[i] = byteSwap(arr[i]);
    }
    return arr;
}
const swap32IfBE = (/* unused pure expression or super */ null && (isLE
    ? (u) => u
    : byteSwap32));
// Built-in hex conversion https://caniuse.com/mdn-javascript_builtins_uint8array_fromhex
const hasHexBuiltin = /* @__PURE__ */ (/* unused pure expression or super */ null && ((() => 
// @ts-ignore
typeof Uint8Array.from([]).toHex === 'function' && typeof Uint8Array.fromHex === 'function')()));
// Array where index 0xf0 (240) is mapped to string 'f0'
const hexes = /* @__PURE__ */ Array.from({ length: 256 }, (_, i) => i.toString(16).padStart(2, '0'));
/**
 * Convert byte array to hex string. Uses built-in function, when available.
 * @example bytesToHex(Uint8Array.from([0xca, 0xfe, 0x01, 0x23])) // 'cafe0123'
 */
function bytesToHex(bytes) {
    abytes(bytes);
    // @ts-ignore
    if (hasHexBuiltin)
        return bytes.toHex();
    // pre-caching improves the speed 6x
    let hex = '';
    for (let i = 0; i < bytes.length; i++) {
        hex += hexes[bytes[i]];
    }
    return hex;
}
// We use optimized technique to convert hex string to byte array
const asciis = { _0: 48, _9: 57, A: 65, F: 70, a: 97, f: 102 };
function asciiToBase16(ch) {
    if (ch >= asciis._0 && ch <= asciis._9)
        return ch - asciis._0; // '2' => 50-48
    if (ch >= asciis.A && ch <= asciis.F)
        return ch - (asciis.A - 10); // 'B' => 66-(65-10)
    if (ch >= asciis.a && ch <= asciis.f)
        return ch - (asciis.a - 10); // 'b' => 98-(97-10)
    return;
}
/**
 * Convert hex string to byte array. Uses built-in function, when available.
 * @example hexToBytes('cafe0123') // Uint8Array.from([0xca, 0xfe, 0x01, 0x23])
 */
function hexToBytes(hex) {
    if (typeof hex !== 'string')
        throw new Error('hex string expected, got ' + typeof hex);
    // @ts-ignore
    if (hasHexBuiltin)
        return Uint8Array.fromHex(hex);
    const hl = hex.length;
    const al = hl / 2;
    if (hl % 2)
        throw new Error('hex string expected, got unpadded hex of length ' + hl);
    const array = new Uint8Array(al);
    for (let ai = 0, hi = 0; ai < al; ai++, hi += 2) {
        const n1 = asciiToBase16(hex.charCodeAt(hi));
        const n2 = asciiToBase16(hex.charCodeAt(hi + 1));
        if (n1 === undefined || n2 === undefined) {
            const char = hex[hi] + hex[hi + 1];
            throw new Error('hex string expected, got non-hex character "' + char + '" at index ' + hi);
        }
        array[ai] = n1 * 16 + n2; // multiply first octet, e.g. 'a3' => 10*16+3 => 160 + 3 => 163
    }
    return array;
}
/**
 * There is no setImmediate in browser and setTimeout is slow.
 * Call of async fn will return Promise, which will be fullfiled only on
 * next scheduler queue processing step and this is exactly what we need.
 */
const nextTick = async () => { };
/** Returns control to thread each 'tick' ms to avoid blocking. */
async function asyncLoop(iters, tick, cb) {
    let ts = Date.now();
    for (let i = 0; i < iters; i++) {
        cb(i);
        // Date.now() is not monotonic, so in case if clock goes backwards we return return control too
        const diff = Date.now() - ts;
        if (diff >= 0 && diff < tick)
            continue;
        await nextTick();
        ts += diff;
    }
}
/**
 * Converts string to bytes using UTF8 encoding.
 * @example utf8ToBytes('abc') // Uint8Array.from([97, 98, 99])
 */
function utf8ToBytes(str) {
    if (typeof str !== 'string')
        throw new Error('string expected');
    return new Uint8Array(new TextEncoder().encode(str)); // https://bugzil.la/1681809
}
/**
 * Converts bytes to string using UTF8 encoding.
 * @example bytesToUtf8(Uint8Array.from([97, 98, 99])) // 'abc'
 */
function bytesToUtf8(bytes) {
    return new TextDecoder().decode(bytes);
}
/**
 * Normalizes (non-hex) string or Uint8Array to Uint8Array.
 * Warning: when Uint8Array is passed, it would NOT get copied.
 * Keep in mind for future mutable operations.
 */
function toBytes(data) {
    if (typeof data === 'string')
        data = utf8ToBytes(data);
    abytes(data);
    return data;
}
/**
 * Helper for KDFs: consumes uint8array or string.
 * When string is passed, does utf8 decoding, using TextDecoder.
 */
function kdfInputToBytes(data) {
    if (typeof data === 'string')
        data = utf8ToBytes(data);
    abytes(data);
    return data;
}
/** Copies several Uint8Arrays into one. */
function concatBytes(...arrays) {
    let sum = 0;
    for (let i = 0; i < arrays.length; i++) {
        const a = arrays[i];
        abytes(a);
        sum += a.length;
    }
    const res = new Uint8Array(sum);
    for (let i = 0, pad = 0; i < arrays.length; i++) {
        const a = arrays[i];
        res.set(a, pad);
        pad += a.length;
    }
    return res;
}
function checkOpts(defaults, opts) {
    if (opts !== undefined && {}.toString.call(opts) !== '[object Object]')
        throw new Error('options should be object or undefined');
    const merged = Object.assign(defaults, opts);
    return merged;
}
/** For runtime check if class implements interface */
class Hash {
}
/** Wraps hash function, creating an interface on top of it */
function utils_createHasher(hashCons) {
    const hashC = (msg) => hashCons().update(toBytes(msg)).digest();
    const tmp = hashCons();
    hashC.outputLen = tmp.outputLen;
    hashC.blockLen = tmp.blockLen;
    hashC.create = () => hashCons();
    return hashC;
}
function createOptHasher(hashCons) {
    const hashC = (msg, opts) => hashCons(opts).update(toBytes(msg)).digest();
    const tmp = hashCons({});
    hashC.outputLen = tmp.outputLen;
    hashC.blockLen = tmp.blockLen;
    hashC.create = (opts) => hashCons(opts);
    return hashC;
}
function createXOFer(hashCons) {
    const hashC = (msg, opts) => hashCons(opts).update(toBytes(msg)).digest();
    const tmp = hashCons({});
    hashC.outputLen = tmp.outputLen;
    hashC.blockLen = tmp.blockLen;
    hashC.create = (opts) => hashCons(opts);
    return hashC;
}
const wrapConstructor = (/* unused pure expression or super */ null && (utils_createHasher));
const wrapConstructorWithOpts = (/* unused pure expression or super */ null && (createOptHasher));
const wrapXOFConstructorWithOpts = (/* unused pure expression or super */ null && (createXOFer));
/** Cryptographically secure PRNG. Uses internal OS-level `crypto.getRandomValues`. */
function randomBytes(bytesLength = 32) {
    if (crypto && typeof crypto.getRandomValues === 'function') {
        return crypto.getRandomValues(new Uint8Array(bytesLength));
    }
    // Legacy Node.js compatibility
    if (crypto && typeof crypto.randomBytes === 'function') {
        return Uint8Array.from(crypto.randomBytes(bytesLength));
    }
    throw new Error('crypto.getRandomValues must be defined');
}
//# sourceMappingURL=utils.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/persistent-merkle-tree/node_modules/@noble/hashes/esm/_md.js
/**
 * Internal Merkle-Damgard hash utils.
 * @module
 */

/** Polyfill for Safari 14. https://caniuse.com/mdn-javascript_builtins_dataview_setbiguint64 */
function setBigUint64(view, byteOffset, value, isLE) {
    if (typeof view.setBigUint64 === 'function')
        return view.setBigUint64(byteOffset, value, isLE);
    const _32n = BigInt(32);
    const _u32_max = BigInt(0xffffffff);
    const wh = Number((value >> _32n) & _u32_max);
    const wl = Number(value & _u32_max);
    const h = isLE ? 4 : 0;
    const l = isLE ? 0 : 4;
    view.setUint32(byteOffset + h, wh, isLE);
    view.setUint32(byteOffset + l, wl, isLE);
}
/** Choice: a ? b : c */
function Chi(a, b, c) {
    return (a & b) ^ (~a & c);
}
/** Majority function, true if any two inputs is true. */
function Maj(a, b, c) {
    return (a & b) ^ (a & c) ^ (b & c);
}
/**
 * Merkle-Damgard hash construction base class.
 * Could be used to create MD5, RIPEMD, SHA1, SHA2.
 */
class HashMD extends Hash {
    constructor(blockLen, outputLen, padOffset, isLE) {
        super();
        this.finished = false;
        this.length = 0;
        this.pos = 0;
        this.destroyed = false;
        this.blockLen = blockLen;
        this.outputLen = outputLen;
        this.padOffset = padOffset;
        this.isLE = isLE;
        this.buffer = new Uint8Array(blockLen);
        this.view = createView(this.buffer);
    }
    update(data) {
        aexists(this);
        data = toBytes(data);
        abytes(data);
        const { view, buffer, blockLen } = this;
        const len = data.length;
        for (let pos = 0; pos < len;) {
            const take = Math.min(blockLen - this.pos, len - pos);
            // Fast path: we have at least one block in input, cast it to view and process
            if (take === blockLen) {
                const dataView = createView(data);
                for (; blockLen <= len - pos; pos += blockLen)
                    this.process(dataView, pos);
                continue;
            }
            buffer.set(data.subarray(pos, pos + take), this.pos);
            this.pos += take;
            pos += take;
            if (this.pos === blockLen) {
                this.process(view, 0);
                this.pos = 0;
            }
        }
        this.length += data.length;
        this.roundClean();
        return this;
    }
    digestInto(out) {
        aexists(this);
        aoutput(out, this);
        this.finished = true;
        // Padding
        // We can avoid allocation of buffer for padding completely if it
        // was previously not allocated here. But it won't change performance.
        const { buffer, view, blockLen, isLE } = this;
        let { pos } = this;
        // append the bit '1' to the message
        buffer[pos++] = 0b10000000;
        clean(this.buffer.subarray(pos));
        // we have less than padOffset left in buffer, so we cannot put length in
        // current block, need process it and pad again
        if (this.padOffset > blockLen - pos) {
            this.process(view, 0);
            pos = 0;
        }
        // Pad until full block byte with zeros
        for (let i = pos; i < blockLen; i++)
            buffer[i] = 0;
        // Note: sha512 requires length to be 128bit integer, but length in JS will overflow before that
        // You need to write around 2 exabytes (u64_max / 8 / (1024**6)) for this to happen.
        // So we just write lowest 64 bits of that value.
        setBigUint64(view, blockLen - 8, BigInt(this.length * 8), isLE);
        this.process(view, 0);
        const oview = createView(out);
        const len = this.outputLen;
        // NOTE: we do division by 4 later, which should be fused in single op with modulo by JIT
        if (len % 4)
            throw new Error('_sha2: outputLen should be aligned to 32bit');
        const outLen = len / 4;
        const state = this.get();
        if (outLen > state.length)
            throw new Error('_sha2: outputLen bigger than state');
        for (let i = 0; i < outLen; i++)
            oview.setUint32(4 * i, state[i], isLE);
    }
    digest() {
        const { buffer, outputLen } = this;
        this.digestInto(buffer);
        const res = buffer.slice(0, outputLen);
        this.destroy();
        return res;
    }
    _cloneInto(to) {
        to || (to = new this.constructor());
        to.set(...this.get());
        const { blockLen, buffer, length, finished, destroyed, pos } = this;
        to.destroyed = destroyed;
        to.finished = finished;
        to.length = length;
        to.pos = pos;
        if (length % blockLen)
            to.buffer.set(buffer);
        return to;
    }
    clone() {
        return this._cloneInto();
    }
}
/**
 * Initial SHA-2 state: fractional parts of square roots of first 16 primes 2..53.
 * Check out `test/misc/sha2-gen-iv.js` for recomputation guide.
 */
/** Initial SHA256 state. Bits 0..32 of frac part of sqrt of primes 2..19 */
const SHA256_IV = /* @__PURE__ */ Uint32Array.from([
    0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19,
]);
/** Initial SHA224 state. Bits 32..64 of frac part of sqrt of primes 23..53 */
const SHA224_IV = /* @__PURE__ */ Uint32Array.from([
    0xc1059ed8, 0x367cd507, 0x3070dd17, 0xf70e5939, 0xffc00b31, 0x68581511, 0x64f98fa7, 0xbefa4fa4,
]);
/** Initial SHA384 state. Bits 0..64 of frac part of sqrt of primes 23..53 */
const SHA384_IV = /* @__PURE__ */ Uint32Array.from([
    0xcbbb9d5d, 0xc1059ed8, 0x629a292a, 0x367cd507, 0x9159015a, 0x3070dd17, 0x152fecd8, 0xf70e5939,
    0x67332667, 0xffc00b31, 0x8eb44a87, 0x68581511, 0xdb0c2e0d, 0x64f98fa7, 0x47b5481d, 0xbefa4fa4,
]);
/** Initial SHA512 state. Bits 0..64 of frac part of sqrt of primes 2..19 */
const SHA512_IV = /* @__PURE__ */ Uint32Array.from([
    0x6a09e667, 0xf3bcc908, 0xbb67ae85, 0x84caa73b, 0x3c6ef372, 0xfe94f82b, 0xa54ff53a, 0x5f1d36f1,
    0x510e527f, 0xade682d1, 0x9b05688c, 0x2b3e6c1f, 0x1f83d9ab, 0xfb41bd6b, 0x5be0cd19, 0x137e2179,
]);
//# sourceMappingURL=_md.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/persistent-merkle-tree/node_modules/@noble/hashes/esm/_u64.js
/**
 * Internal helpers for u64. BigUint64Array is too slow as per 2025, so we implement it using Uint32Array.
 * @todo re-check https://issues.chromium.org/issues/42212588
 * @module
 */
const U32_MASK64 = /* @__PURE__ */ BigInt(2 ** 32 - 1);
const _32n = /* @__PURE__ */ BigInt(32);
function fromBig(n, le = false) {
    if (le)
        return { h: Number(n & U32_MASK64), l: Number((n >> _32n) & U32_MASK64) };
    return { h: Number((n >> _32n) & U32_MASK64) | 0, l: Number(n & U32_MASK64) | 0 };
}
function split(lst, le = false) {
    const len = lst.length;
    let Ah = new Uint32Array(len);
    let Al = new Uint32Array(len);
    for (let i = 0; i < len; i++) {
        const { h, l } = fromBig(lst[i], le);
        [Ah[i], Al[i]] = [h, l];
    }
    return [Ah, Al];
}
const toBig = (h, l) => (BigInt(h >>> 0) << _32n) | BigInt(l >>> 0);
// for Shift in [0, 32)
const shrSH = (h, _l, s) => h >>> s;
const shrSL = (h, l, s) => (h << (32 - s)) | (l >>> s);
// Right rotate for Shift in [1, 32)
const rotrSH = (h, l, s) => (h >>> s) | (l << (32 - s));
const rotrSL = (h, l, s) => (h << (32 - s)) | (l >>> s);
// Right rotate for Shift in (32, 64), NOTE: 32 is special case.
const rotrBH = (h, l, s) => (h << (64 - s)) | (l >>> (s - 32));
const rotrBL = (h, l, s) => (h >>> (s - 32)) | (l << (64 - s));
// Right rotate for shift===32 (just swaps l&h)
const rotr32H = (_h, l) => l;
const rotr32L = (h, _l) => h;
// Left rotate for Shift in [1, 32)
const rotlSH = (h, l, s) => (h << s) | (l >>> (32 - s));
const rotlSL = (h, l, s) => (l << s) | (h >>> (32 - s));
// Left rotate for Shift in (32, 64), NOTE: 32 is special case.
const rotlBH = (h, l, s) => (l << (s - 32)) | (h >>> (64 - s));
const rotlBL = (h, l, s) => (h << (s - 32)) | (l >>> (64 - s));
// JS uses 32-bit signed integers for bitwise operations which means we cannot
// simple take carry out of low bit sum by shift, we need to use division.
function add(Ah, Al, Bh, Bl) {
    const l = (Al >>> 0) + (Bl >>> 0);
    return { h: (Ah + Bh + ((l / 2 ** 32) | 0)) | 0, l: l | 0 };
}
// Addition with more than 2 elements
const add3L = (Al, Bl, Cl) => (Al >>> 0) + (Bl >>> 0) + (Cl >>> 0);
const add3H = (low, Ah, Bh, Ch) => (Ah + Bh + Ch + ((low / 2 ** 32) | 0)) | 0;
const add4L = (Al, Bl, Cl, Dl) => (Al >>> 0) + (Bl >>> 0) + (Cl >>> 0) + (Dl >>> 0);
const add4H = (low, Ah, Bh, Ch, Dh) => (Ah + Bh + Ch + Dh + ((low / 2 ** 32) | 0)) | 0;
const add5L = (Al, Bl, Cl, Dl, El) => (Al >>> 0) + (Bl >>> 0) + (Cl >>> 0) + (Dl >>> 0) + (El >>> 0);
const add5H = (low, Ah, Bh, Ch, Dh, Eh) => (Ah + Bh + Ch + Dh + Eh + ((low / 2 ** 32) | 0)) | 0;
// prettier-ignore

// prettier-ignore
const u64 = {
    fromBig, split, toBig,
    shrSH, shrSL,
    rotrSH, rotrSL, rotrBH, rotrBL,
    rotr32H, rotr32L,
    rotlSH, rotlSL, rotlBH, rotlBL,
    add, add3L, add3H, add4L, add4H, add5H, add5L,
};
/* harmony default export */ const _u64 = ((/* unused pure expression or super */ null && (u64)));
//# sourceMappingURL=_u64.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/persistent-merkle-tree/node_modules/@noble/hashes/esm/sha2.js
/**
 * SHA2 hash function. A.k.a. sha256, sha384, sha512, sha512_224, sha512_256.
 * SHA256 is the fastest hash implementable in JS, even faster than Blake3.
 * Check out [RFC 4634](https://datatracker.ietf.org/doc/html/rfc4634) and
 * [FIPS 180-4](https://nvlpubs.nist.gov/nistpubs/FIPS/NIST.FIPS.180-4.pdf).
 * @module
 */



/**
 * Round constants:
 * First 32 bits of fractional parts of the cube roots of the first 64 primes 2..311)
 */
// prettier-ignore
const SHA256_K = /* @__PURE__ */ Uint32Array.from([
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
    0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
    0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
    0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
    0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
    0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2
]);
/** Reusable temporary buffer. "W" comes straight from spec. */
const SHA256_W = /* @__PURE__ */ new Uint32Array(64);
class sha2_SHA256 extends HashMD {
    constructor(outputLen = 32) {
        super(64, outputLen, 8, false);
        // We cannot use array here since array allows indexing by variable
        // which means optimizer/compiler cannot use registers.
        this.A = SHA256_IV[0] | 0;
        this.B = SHA256_IV[1] | 0;
        this.C = SHA256_IV[2] | 0;
        this.D = SHA256_IV[3] | 0;
        this.E = SHA256_IV[4] | 0;
        this.F = SHA256_IV[5] | 0;
        this.G = SHA256_IV[6] | 0;
        this.H = SHA256_IV[7] | 0;
    }
    get() {
        const { A, B, C, D, E, F, G, H } = this;
        return [A, B, C, D, E, F, G, H];
    }
    // prettier-ignore
    set(A, B, C, D, E, F, G, H) {
        this.A = A | 0;
        this.B = B | 0;
        this.C = C | 0;
        this.D = D | 0;
        this.E = E | 0;
        this.F = F | 0;
        this.G = G | 0;
        this.H = H | 0;
    }
    process(view, offset) {
        // Extend the first 16 words into the remaining 48 words w[16..63] of the message schedule array
        for (let i = 0; i < 16; i++, offset += 4)
            SHA256_W[i] = view.getUint32(offset, false);
        for (let i = 16; i < 64; i++) {
            const W15 = SHA256_W[i - 15];
            const W2 = SHA256_W[i - 2];
            const s0 = rotr(W15, 7) ^ rotr(W15, 18) ^ (W15 >>> 3);
            const s1 = rotr(W2, 17) ^ rotr(W2, 19) ^ (W2 >>> 10);
            SHA256_W[i] = (s1 + SHA256_W[i - 7] + s0 + SHA256_W[i - 16]) | 0;
        }
        // Compression function main loop, 64 rounds
        let { A, B, C, D, E, F, G, H } = this;
        for (let i = 0; i < 64; i++) {
            const sigma1 = rotr(E, 6) ^ rotr(E, 11) ^ rotr(E, 25);
            const T1 = (H + sigma1 + Chi(E, F, G) + SHA256_K[i] + SHA256_W[i]) | 0;
            const sigma0 = rotr(A, 2) ^ rotr(A, 13) ^ rotr(A, 22);
            const T2 = (sigma0 + Maj(A, B, C)) | 0;
            H = G;
            G = F;
            F = E;
            E = (D + T1) | 0;
            D = C;
            C = B;
            B = A;
            A = (T1 + T2) | 0;
        }
        // Add the compressed chunk to the current hash value
        A = (A + this.A) | 0;
        B = (B + this.B) | 0;
        C = (C + this.C) | 0;
        D = (D + this.D) | 0;
        E = (E + this.E) | 0;
        F = (F + this.F) | 0;
        G = (G + this.G) | 0;
        H = (H + this.H) | 0;
        this.set(A, B, C, D, E, F, G, H);
    }
    roundClean() {
        clean(SHA256_W);
    }
    destroy() {
        this.set(0, 0, 0, 0, 0, 0, 0, 0);
        clean(this.buffer);
    }
}
class SHA224 extends sha2_SHA256 {
    constructor() {
        super(28);
        this.A = SHA224_IV[0] | 0;
        this.B = SHA224_IV[1] | 0;
        this.C = SHA224_IV[2] | 0;
        this.D = SHA224_IV[3] | 0;
        this.E = SHA224_IV[4] | 0;
        this.F = SHA224_IV[5] | 0;
        this.G = SHA224_IV[6] | 0;
        this.H = SHA224_IV[7] | 0;
    }
}
// SHA2-512 is slower than sha256 in js because u64 operations are slow.
// Round contants
// First 32 bits of the fractional parts of the cube roots of the first 80 primes 2..409
// prettier-ignore
const K512 = /* @__PURE__ */ (() => split([
    '0x428a2f98d728ae22', '0x7137449123ef65cd', '0xb5c0fbcfec4d3b2f', '0xe9b5dba58189dbbc',
    '0x3956c25bf348b538', '0x59f111f1b605d019', '0x923f82a4af194f9b', '0xab1c5ed5da6d8118',
    '0xd807aa98a3030242', '0x12835b0145706fbe', '0x243185be4ee4b28c', '0x550c7dc3d5ffb4e2',
    '0x72be5d74f27b896f', '0x80deb1fe3b1696b1', '0x9bdc06a725c71235', '0xc19bf174cf692694',
    '0xe49b69c19ef14ad2', '0xefbe4786384f25e3', '0x0fc19dc68b8cd5b5', '0x240ca1cc77ac9c65',
    '0x2de92c6f592b0275', '0x4a7484aa6ea6e483', '0x5cb0a9dcbd41fbd4', '0x76f988da831153b5',
    '0x983e5152ee66dfab', '0xa831c66d2db43210', '0xb00327c898fb213f', '0xbf597fc7beef0ee4',
    '0xc6e00bf33da88fc2', '0xd5a79147930aa725', '0x06ca6351e003826f', '0x142929670a0e6e70',
    '0x27b70a8546d22ffc', '0x2e1b21385c26c926', '0x4d2c6dfc5ac42aed', '0x53380d139d95b3df',
    '0x650a73548baf63de', '0x766a0abb3c77b2a8', '0x81c2c92e47edaee6', '0x92722c851482353b',
    '0xa2bfe8a14cf10364', '0xa81a664bbc423001', '0xc24b8b70d0f89791', '0xc76c51a30654be30',
    '0xd192e819d6ef5218', '0xd69906245565a910', '0xf40e35855771202a', '0x106aa07032bbd1b8',
    '0x19a4c116b8d2d0c8', '0x1e376c085141ab53', '0x2748774cdf8eeb99', '0x34b0bcb5e19b48a8',
    '0x391c0cb3c5c95a63', '0x4ed8aa4ae3418acb', '0x5b9cca4f7763e373', '0x682e6ff3d6b2b8a3',
    '0x748f82ee5defb2fc', '0x78a5636f43172f60', '0x84c87814a1f0ab72', '0x8cc702081a6439ec',
    '0x90befffa23631e28', '0xa4506cebde82bde9', '0xbef9a3f7b2c67915', '0xc67178f2e372532b',
    '0xca273eceea26619c', '0xd186b8c721c0c207', '0xeada7dd6cde0eb1e', '0xf57d4f7fee6ed178',
    '0x06f067aa72176fba', '0x0a637dc5a2c898a6', '0x113f9804bef90dae', '0x1b710b35131c471b',
    '0x28db77f523047d84', '0x32caab7b40c72493', '0x3c9ebe0a15c9bebc', '0x431d67c49c100d4c',
    '0x4cc5d4becb3e42b6', '0x597f299cfc657e2a', '0x5fcb6fab3ad6faec', '0x6c44198c4a475817'
].map(n => BigInt(n))))();
const SHA512_Kh = /* @__PURE__ */ (() => K512[0])();
const SHA512_Kl = /* @__PURE__ */ (() => K512[1])();
// Reusable temporary buffers
const SHA512_W_H = /* @__PURE__ */ new Uint32Array(80);
const SHA512_W_L = /* @__PURE__ */ new Uint32Array(80);
class SHA512 extends HashMD {
    constructor(outputLen = 64) {
        super(128, outputLen, 16, false);
        // We cannot use array here since array allows indexing by variable
        // which means optimizer/compiler cannot use registers.
        // h -- high 32 bits, l -- low 32 bits
        this.Ah = SHA512_IV[0] | 0;
        this.Al = SHA512_IV[1] | 0;
        this.Bh = SHA512_IV[2] | 0;
        this.Bl = SHA512_IV[3] | 0;
        this.Ch = SHA512_IV[4] | 0;
        this.Cl = SHA512_IV[5] | 0;
        this.Dh = SHA512_IV[6] | 0;
        this.Dl = SHA512_IV[7] | 0;
        this.Eh = SHA512_IV[8] | 0;
        this.El = SHA512_IV[9] | 0;
        this.Fh = SHA512_IV[10] | 0;
        this.Fl = SHA512_IV[11] | 0;
        this.Gh = SHA512_IV[12] | 0;
        this.Gl = SHA512_IV[13] | 0;
        this.Hh = SHA512_IV[14] | 0;
        this.Hl = SHA512_IV[15] | 0;
    }
    // prettier-ignore
    get() {
        const { Ah, Al, Bh, Bl, Ch, Cl, Dh, Dl, Eh, El, Fh, Fl, Gh, Gl, Hh, Hl } = this;
        return [Ah, Al, Bh, Bl, Ch, Cl, Dh, Dl, Eh, El, Fh, Fl, Gh, Gl, Hh, Hl];
    }
    // prettier-ignore
    set(Ah, Al, Bh, Bl, Ch, Cl, Dh, Dl, Eh, El, Fh, Fl, Gh, Gl, Hh, Hl) {
        this.Ah = Ah | 0;
        this.Al = Al | 0;
        this.Bh = Bh | 0;
        this.Bl = Bl | 0;
        this.Ch = Ch | 0;
        this.Cl = Cl | 0;
        this.Dh = Dh | 0;
        this.Dl = Dl | 0;
        this.Eh = Eh | 0;
        this.El = El | 0;
        this.Fh = Fh | 0;
        this.Fl = Fl | 0;
        this.Gh = Gh | 0;
        this.Gl = Gl | 0;
        this.Hh = Hh | 0;
        this.Hl = Hl | 0;
    }
    process(view, offset) {
        // Extend the first 16 words into the remaining 64 words w[16..79] of the message schedule array
        for (let i = 0; i < 16; i++, offset += 4) {
            SHA512_W_H[i] = view.getUint32(offset);
            SHA512_W_L[i] = view.getUint32((offset += 4));
        }
        for (let i = 16; i < 80; i++) {
            // s0 := (w[i-15] rightrotate 1) xor (w[i-15] rightrotate 8) xor (w[i-15] rightshift 7)
            const W15h = SHA512_W_H[i - 15] | 0;
            const W15l = SHA512_W_L[i - 15] | 0;
            const s0h = rotrSH(W15h, W15l, 1) ^ rotrSH(W15h, W15l, 8) ^ shrSH(W15h, W15l, 7);
            const s0l = rotrSL(W15h, W15l, 1) ^ rotrSL(W15h, W15l, 8) ^ shrSL(W15h, W15l, 7);
            // s1 := (w[i-2] rightrotate 19) xor (w[i-2] rightrotate 61) xor (w[i-2] rightshift 6)
            const W2h = SHA512_W_H[i - 2] | 0;
            const W2l = SHA512_W_L[i - 2] | 0;
            const s1h = rotrSH(W2h, W2l, 19) ^ rotrBH(W2h, W2l, 61) ^ shrSH(W2h, W2l, 6);
            const s1l = rotrSL(W2h, W2l, 19) ^ rotrBL(W2h, W2l, 61) ^ shrSL(W2h, W2l, 6);
            // SHA256_W[i] = s0 + s1 + SHA256_W[i - 7] + SHA256_W[i - 16];
            const SUMl = add4L(s0l, s1l, SHA512_W_L[i - 7], SHA512_W_L[i - 16]);
            const SUMh = add4H(SUMl, s0h, s1h, SHA512_W_H[i - 7], SHA512_W_H[i - 16]);
            SHA512_W_H[i] = SUMh | 0;
            SHA512_W_L[i] = SUMl | 0;
        }
        let { Ah, Al, Bh, Bl, Ch, Cl, Dh, Dl, Eh, El, Fh, Fl, Gh, Gl, Hh, Hl } = this;
        // Compression function main loop, 80 rounds
        for (let i = 0; i < 80; i++) {
            // S1 := (e rightrotate 14) xor (e rightrotate 18) xor (e rightrotate 41)
            const sigma1h = rotrSH(Eh, El, 14) ^ rotrSH(Eh, El, 18) ^ rotrBH(Eh, El, 41);
            const sigma1l = rotrSL(Eh, El, 14) ^ rotrSL(Eh, El, 18) ^ rotrBL(Eh, El, 41);
            //const T1 = (H + sigma1 + Chi(E, F, G) + SHA256_K[i] + SHA256_W[i]) | 0;
            const CHIh = (Eh & Fh) ^ (~Eh & Gh);
            const CHIl = (El & Fl) ^ (~El & Gl);
            // T1 = H + sigma1 + Chi(E, F, G) + SHA512_K[i] + SHA512_W[i]
            // prettier-ignore
            const T1ll = add5L(Hl, sigma1l, CHIl, SHA512_Kl[i], SHA512_W_L[i]);
            const T1h = add5H(T1ll, Hh, sigma1h, CHIh, SHA512_Kh[i], SHA512_W_H[i]);
            const T1l = T1ll | 0;
            // S0 := (a rightrotate 28) xor (a rightrotate 34) xor (a rightrotate 39)
            const sigma0h = rotrSH(Ah, Al, 28) ^ rotrBH(Ah, Al, 34) ^ rotrBH(Ah, Al, 39);
            const sigma0l = rotrSL(Ah, Al, 28) ^ rotrBL(Ah, Al, 34) ^ rotrBL(Ah, Al, 39);
            const MAJh = (Ah & Bh) ^ (Ah & Ch) ^ (Bh & Ch);
            const MAJl = (Al & Bl) ^ (Al & Cl) ^ (Bl & Cl);
            Hh = Gh | 0;
            Hl = Gl | 0;
            Gh = Fh | 0;
            Gl = Fl | 0;
            Fh = Eh | 0;
            Fl = El | 0;
            ({ h: Eh, l: El } = add(Dh | 0, Dl | 0, T1h | 0, T1l | 0));
            Dh = Ch | 0;
            Dl = Cl | 0;
            Ch = Bh | 0;
            Cl = Bl | 0;
            Bh = Ah | 0;
            Bl = Al | 0;
            const All = add3L(T1l, sigma0l, MAJl);
            Ah = add3H(All, T1h, sigma0h, MAJh);
            Al = All | 0;
        }
        // Add the compressed chunk to the current hash value
        ({ h: Ah, l: Al } = add(this.Ah | 0, this.Al | 0, Ah | 0, Al | 0));
        ({ h: Bh, l: Bl } = add(this.Bh | 0, this.Bl | 0, Bh | 0, Bl | 0));
        ({ h: Ch, l: Cl } = add(this.Ch | 0, this.Cl | 0, Ch | 0, Cl | 0));
        ({ h: Dh, l: Dl } = add(this.Dh | 0, this.Dl | 0, Dh | 0, Dl | 0));
        ({ h: Eh, l: El } = add(this.Eh | 0, this.El | 0, Eh | 0, El | 0));
        ({ h: Fh, l: Fl } = add(this.Fh | 0, this.Fl | 0, Fh | 0, Fl | 0));
        ({ h: Gh, l: Gl } = add(this.Gh | 0, this.Gl | 0, Gh | 0, Gl | 0));
        ({ h: Hh, l: Hl } = add(this.Hh | 0, this.Hl | 0, Hh | 0, Hl | 0));
        this.set(Ah, Al, Bh, Bl, Ch, Cl, Dh, Dl, Eh, El, Fh, Fl, Gh, Gl, Hh, Hl);
    }
    roundClean() {
        clean(SHA512_W_H, SHA512_W_L);
    }
    destroy() {
        clean(this.buffer);
        this.set(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    }
}
class SHA384 extends SHA512 {
    constructor() {
        super(48);
        this.Ah = SHA384_IV[0] | 0;
        this.Al = SHA384_IV[1] | 0;
        this.Bh = SHA384_IV[2] | 0;
        this.Bl = SHA384_IV[3] | 0;
        this.Ch = SHA384_IV[4] | 0;
        this.Cl = SHA384_IV[5] | 0;
        this.Dh = SHA384_IV[6] | 0;
        this.Dl = SHA384_IV[7] | 0;
        this.Eh = SHA384_IV[8] | 0;
        this.El = SHA384_IV[9] | 0;
        this.Fh = SHA384_IV[10] | 0;
        this.Fl = SHA384_IV[11] | 0;
        this.Gh = SHA384_IV[12] | 0;
        this.Gl = SHA384_IV[13] | 0;
        this.Hh = SHA384_IV[14] | 0;
        this.Hl = SHA384_IV[15] | 0;
    }
}
/**
 * Truncated SHA512/256 and SHA512/224.
 * SHA512_IV is XORed with 0xa5a5a5a5a5a5a5a5, then used as "intermediary" IV of SHA512/t.
 * Then t hashes string to produce result IV.
 * See `test/misc/sha2-gen-iv.js`.
 */
/** SHA512/224 IV */
const T224_IV = /* @__PURE__ */ Uint32Array.from([
    0x8c3d37c8, 0x19544da2, 0x73e19966, 0x89dcd4d6, 0x1dfab7ae, 0x32ff9c82, 0x679dd514, 0x582f9fcf,
    0x0f6d2b69, 0x7bd44da8, 0x77e36f73, 0x04c48942, 0x3f9d85a8, 0x6a1d36c8, 0x1112e6ad, 0x91d692a1,
]);
/** SHA512/256 IV */
const T256_IV = /* @__PURE__ */ Uint32Array.from([
    0x22312194, 0xfc2bf72c, 0x9f555fa3, 0xc84c64c2, 0x2393b86b, 0x6f53b151, 0x96387719, 0x5940eabd,
    0x96283ee2, 0xa88effe3, 0xbe5e1e25, 0x53863992, 0x2b0199fc, 0x2c85b8aa, 0x0eb72ddc, 0x81c52ca2,
]);
class SHA512_224 extends SHA512 {
    constructor() {
        super(28);
        this.Ah = T224_IV[0] | 0;
        this.Al = T224_IV[1] | 0;
        this.Bh = T224_IV[2] | 0;
        this.Bl = T224_IV[3] | 0;
        this.Ch = T224_IV[4] | 0;
        this.Cl = T224_IV[5] | 0;
        this.Dh = T224_IV[6] | 0;
        this.Dl = T224_IV[7] | 0;
        this.Eh = T224_IV[8] | 0;
        this.El = T224_IV[9] | 0;
        this.Fh = T224_IV[10] | 0;
        this.Fl = T224_IV[11] | 0;
        this.Gh = T224_IV[12] | 0;
        this.Gl = T224_IV[13] | 0;
        this.Hh = T224_IV[14] | 0;
        this.Hl = T224_IV[15] | 0;
    }
}
class SHA512_256 extends SHA512 {
    constructor() {
        super(32);
        this.Ah = T256_IV[0] | 0;
        this.Al = T256_IV[1] | 0;
        this.Bh = T256_IV[2] | 0;
        this.Bl = T256_IV[3] | 0;
        this.Ch = T256_IV[4] | 0;
        this.Cl = T256_IV[5] | 0;
        this.Dh = T256_IV[6] | 0;
        this.Dl = T256_IV[7] | 0;
        this.Eh = T256_IV[8] | 0;
        this.El = T256_IV[9] | 0;
        this.Fh = T256_IV[10] | 0;
        this.Fl = T256_IV[11] | 0;
        this.Gh = T256_IV[12] | 0;
        this.Gl = T256_IV[13] | 0;
        this.Hh = T256_IV[14] | 0;
        this.Hl = T256_IV[15] | 0;
    }
}
/**
 * SHA2-256 hash function from RFC 4634.
 *
 * It is the fastest JS hash, even faster than Blake3.
 * To break sha256 using birthday attack, attackers need to try 2^128 hashes.
 * BTC network is doing 2^70 hashes/sec (2^95 hashes/year) as per 2025.
 */
const sha256 = /* @__PURE__ */ utils_createHasher(() => new sha2_SHA256());
/** SHA2-224 hash function from RFC 4634 */
const sha224 = /* @__PURE__ */ (/* unused pure expression or super */ null && (createHasher(() => new SHA224())));
/** SHA2-512 hash function from RFC 4634. */
const sha512 = /* @__PURE__ */ (/* unused pure expression or super */ null && (createHasher(() => new SHA512())));
/** SHA2-384 hash function from RFC 4634. */
const sha384 = /* @__PURE__ */ (/* unused pure expression or super */ null && (createHasher(() => new SHA384())));
/**
 * SHA2-512/256 "truncated" hash function, with improved resistance to length extension attacks.
 * See the paper on [truncated SHA512](https://eprint.iacr.org/2010/548.pdf).
 */
const sha512_256 = /* @__PURE__ */ (/* unused pure expression or super */ null && (createHasher(() => new SHA512_256())));
/**
 * SHA2-512/224 "truncated" hash function, with improved resistance to length extension attacks.
 * See the paper on [truncated SHA512](https://eprint.iacr.org/2010/548.pdf).
 */
const sha512_224 = /* @__PURE__ */ (/* unused pure expression or super */ null && (createHasher(() => new SHA512_224())));
//# sourceMappingURL=sha2.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/persistent-merkle-tree/node_modules/@noble/hashes/esm/sha256.js
/**
 * SHA2-256 a.k.a. sha256. In JS, it is the fastest hash, even faster than Blake3.
 *
 * To break sha256 using birthday attack, attackers need to try 2^128 hashes.
 * BTC network is doing 2^70 hashes/sec (2^95 hashes/year) as per 2025.
 *
 * Check out [FIPS 180-4](https://nvlpubs.nist.gov/nistpubs/FIPS/NIST.FIPS.180-4.pdf).
 * @module
 * @deprecated
 */

/** @deprecated Use import from `noble/hashes/sha2` module */
const sha256_SHA256 = (/* unused pure expression or super */ null && (SHA256n));
/** @deprecated Use import from `noble/hashes/sha2` module */
const sha256_sha256 = sha256;
/** @deprecated Use import from `noble/hashes/sha2` module */
const sha256_SHA224 = (/* unused pure expression or super */ null && (SHA224n));
/** @deprecated Use import from `noble/hashes/sha2` module */
const sha256_sha224 = (/* unused pure expression or super */ null && (sha224n));
//# sourceMappingURL=sha256.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/persistent-merkle-tree/lib/zeroHash.js
// use noble here instead of using hasher variable because this is used inside hasher itself
// we cache zero hashes so performance is not a concern

// create array of "zero hashes", successively hashed zero chunks
const zeroHashes = [new Uint8Array(32)];
function zeroHash_zeroHash(depth) {
    if (depth >= zeroHashes.length) {
        for (let i = zeroHashes.length; i <= depth; i++) {
            zeroHashes[i] = sha256_sha256
                .create()
                .update(zeroHashes[i - 1])
                .update(zeroHashes[i - 1])
                .digest();
        }
    }
    return zeroHashes[depth];
}
//# sourceMappingURL=zeroHash.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/persistent-merkle-tree/lib/hasher/util.js


function hashObjectToUint8Array(obj) {
    const byteArr = new Uint8Array(32);
    hashObjectToByteArray(obj, byteArr, 0);
    return byteArr;
}
function uint8ArrayToHashObject(byteArr) {
    return hashObject_byteArrayToHashObject(byteArr, 0);
}
/** a SHA256 block is 64 bytes */
const BLOCK_SIZE = 64;
/**
 * Merkleize multiple SHA256 blocks in a single Uint8Array into ${output} at ${offset}
 *   - if padFor > 1 blocksBytes need to be multiple of 64 bytes.
 *   - if padFor = 1, blocksBytes need to be at least 32 bytes
 *   - if padFor = 0, throw error
 * blocksBytes is unsafe because it's modified
 */
function doMerkleizeBlocksBytes(blocksBytes, padFor, output, offset, hashInto) {
    if (padFor < 1) {
        throw new Error(`Invalid padFor, expect to be greater than 0, got ${padFor}`);
    }
    const layerCount = Math.ceil(Math.log2(padFor));
    if (blocksBytes.length === 0) {
        output.set(zeroHash_zeroHash(layerCount), offset);
        return;
    }
    if (blocksBytes.length % 32 !== 0) {
        throw new Error(`Invalid input length, expect to be multiple of 32 bytes, got ${blocksBytes.length}`);
    }
    // if padFor = 1, only need 32 bytes
    if (padFor > 1 && blocksBytes.length % BLOCK_SIZE !== 0) {
        throw new Error(`Invalid input length, expect to be multiple of 64 bytes, got ${blocksBytes.length}, padFor=${padFor}`);
    }
    let inputLength = blocksBytes.length;
    let outputLength = Math.floor(inputLength / 2);
    let bufferIn = blocksBytes;
    // hash into the same buffer to save memory allocation
    for (let layer = 0; layer < layerCount; layer++) {
        const bufferOut = blocksBytes.subarray(0, outputLength);
        hashInto(bufferIn, bufferOut);
        const chunkCount = Math.floor(outputLength / 32);
        if (chunkCount % 2 === 1 && layer < layerCount - 1) {
            // extend to 1 more chunk
            inputLength = outputLength + 32;
            bufferIn = blocksBytes.subarray(0, inputLength);
            bufferIn.set(zeroHash_zeroHash(layer + 1), outputLength);
        }
        else {
            bufferIn = bufferOut;
            inputLength = outputLength;
        }
        outputLength = Math.floor(inputLength / 2);
    }
    output.set(bufferIn.subarray(0, 32), offset);
}
/**
 * Merkleize multiple SHA256 blocks into ${output} at ${offset}
 * @param blockLimit number of blocks, should be <= blocks.length so that consumer can reuse memory
 * @param padFor is maxChunkCount, should be >= 2
 * @param blocks is unsafe because it's modified
 * @param output the result is stored here
 * @param offset the offset to store the result
 * @param hashInto the hash function of each hasher
 * @param buffer is a temporary buffer of each hasher to work with the hashInto() function
 */
function doMerkleizeBlockArray(blocks, blockLimit, padFor, output, offset, hashInto, buffer) {
    if (padFor < 1) {
        throw new Error(`Invalid padFor, expect to be at least 1, got ${padFor}`);
    }
    if (blockLimit > blocks.length) {
        throw new Error(`Invalid blockLimit, expect to be less than or equal blocks.length ${blocks.length}, got ${blockLimit}`);
    }
    const layerCount = Math.ceil(Math.log2(padFor));
    if (blockLimit === 0) {
        output.set(zeroHash_zeroHash(layerCount), offset);
        return;
    }
    for (const block of blocks) {
        if (block.length !== BLOCK_SIZE) {
            throw new Error(`Invalid block length, expect to be 64 bytes, got ${block.length}`);
        }
    }
    // as-sha256 has a buffer of 4 * 64 bytes
    // hashtree has a buffer of 16 * 64 bytes
    if (buffer.length === 0 || buffer.length % (4 * BLOCK_SIZE) !== 0) {
        throw new Error(`Invalid buffer length, expect to be multiple of 64 bytes, got ${buffer.length}`);
    }
    // batchSize is 4 for as-sha256, 16 for hashtree
    const batchSize = Math.floor(buffer.length / BLOCK_SIZE);
    const halfBatchSize = Math.floor(batchSize / 2);
    let bufferIn = buffer;
    // hash into the same buffer
    let bufferOut = buffer.subarray(0, halfBatchSize * BLOCK_SIZE);
    // ignore remaining blocks
    let blockCount = blockLimit;
    // hash into the same blocks to save memory allocation
    for (let layer = 0; layer < layerCount; layer++) {
        let outBlockIndex = 0;
        const sameLayerLoop = Math.floor(blockCount / batchSize);
        for (let i = 0; i < sameLayerLoop; i++) {
            // populate bufferIn
            for (let j = 0; j < batchSize; j++) {
                const blockIndex = i * batchSize + j;
                bufferIn.set(blocks[blockIndex], j * BLOCK_SIZE);
            }
            // hash into bufferOut
            hashInto(bufferIn, bufferOut);
            // copy bufferOut to blocks, bufferOut.len = halfBatchSize * BLOCK_SIZE
            for (let j = 0; j < halfBatchSize; j++) {
                blocks[outBlockIndex].set(bufferOut.subarray(j * BLOCK_SIZE, (j + 1) * BLOCK_SIZE));
                outBlockIndex++;
            }
        }
        // remaining blocks
        const remainingBlocks = blockCount % batchSize;
        bufferIn = buffer.subarray(0, remainingBlocks * BLOCK_SIZE);
        bufferOut = buffer.subarray(0, Math.floor(bufferIn.length / 2));
        // populate bufferIn
        for (let blockIndex = Math.floor(blockCount / batchSize) * batchSize; blockIndex < blockCount; blockIndex++) {
            bufferIn.set(blocks[blockIndex], (blockIndex % batchSize) * BLOCK_SIZE);
        }
        // hash into bufferOut
        hashInto(bufferIn, bufferOut);
        // copy bufferOut to blocks, note that bufferOut.len may not be divisible by BLOCK_SIZE
        for (let j = 0; j < Math.floor(bufferOut.length / BLOCK_SIZE); j++) {
            blocks[outBlockIndex].set(bufferOut.subarray(j * BLOCK_SIZE, (j + 1) * BLOCK_SIZE));
            outBlockIndex++;
        }
        if (bufferOut.length % BLOCK_SIZE !== 0) {
            // set the last 32 bytes of bufferOut
            blocks[outBlockIndex].set(bufferOut.subarray(bufferOut.length - 32, bufferOut.length), 0);
            // add zeroHash
            blocks[outBlockIndex].set(zeroHash_zeroHash(layer + 1), 32);
            outBlockIndex++;
        }
        // end of layer, update blockCount, bufferIn, bufferOut
        blockCount = outBlockIndex;
        bufferIn = buffer.subarray(0, blockCount * BLOCK_SIZE);
        bufferOut = buffer.subarray(0, Math.floor(bufferIn.length / 2));
    }
    // the end result stays in blocks[0]
    output.set(blocks[0].subarray(0, 32), offset);
}
/**
 * Input data is unsafe because it's modified
 * given nLevel = 3
 * digest multiple of 8 chunks = 256 bytes
 * the result is multiple of 1 chunk = 32 bytes
 * this is the same to hashTreeRoot() of multiple validators
 */
function doDigestNLevel(data, nLevel, hashInto) {
    let inputLength = data.length;
    const bytesInBatch = Math.pow(2, nLevel) * 32;
    if (nLevel < 1) {
        throw new Error(`Invalid nLevel, expect to be greater than 0, got ${nLevel}`);
    }
    if (inputLength % bytesInBatch !== 0) {
        throw new Error(`Invalid input length, expect to be multiple of ${bytesInBatch} for nLevel ${nLevel}, got ${inputLength}`);
    }
    let outputLength = Math.floor(inputLength / 2);
    // hash into same buffer
    let bufferIn = data;
    for (let i = nLevel; i > 0; i--) {
        const bufferOut = bufferIn.subarray(0, outputLength);
        hashInto(bufferIn, bufferOut);
        bufferIn = bufferOut;
        inputLength = outputLength;
        outputLength = Math.floor(inputLength / 2);
    }
    return bufferIn;
}
//# sourceMappingURL=util.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/persistent-merkle-tree/lib/hasher/noble.js



const hash64Input = new Uint8Array(64);
const noble_digest64 = (a, b) => sha256_sha256.create().update(a).update(b).digest();
const noble_hashInto = (input, output) => {
    if (input.length % 64 !== 0) {
        throw new Error(`Invalid input length ${input.length}`);
    }
    if (input.length !== output.length * 2) {
        throw new Error(`Invalid output length ${output.length}`);
    }
    const count = Math.floor(input.length / 64);
    for (let i = 0; i < count; i++) {
        const offset = i * 64;
        const in1 = input.subarray(offset, offset + 32);
        const in2 = input.subarray(offset + 32, offset + 64);
        const out = noble_digest64(in1, in2);
        output.set(out, i * 32);
    }
};
/** should be multiple of 64, make it the same to as-sha256 */
const buffer = new Uint8Array(4 * BLOCK_SIZE);
const hasher = {
    name: "noble",
    hashInto: noble_hashInto,
    digest64: noble_digest64,
    digest64Into: (a, b, output) => {
        if (a.length !== 32 || b.length !== 32) {
            throw new Error("Invalid input length");
        }
        if (output.length !== 32) {
            throw new Error("Invalid output length");
        }
        hash64Input.set(a, 0);
        hash64Input.set(b, 32);
        noble_hashInto(hash64Input, output);
    },
    digest64HashObjects: (left, right, parent) => {
        byteArrayIntoHashObject(noble_digest64(hashObjectToUint8Array(left), hashObjectToUint8Array(right)), 0, parent);
    },
    merkleizeBlocksBytes(blocksBytes, padFor, output, offset) {
        doMerkleizeBlocksBytes(blocksBytes, padFor, output, offset, noble_hashInto);
    },
    merkleizeBlockArray(blocks, blockLimit, padFor, output, offset) {
        doMerkleizeBlockArray(blocks, blockLimit, padFor, output, offset, noble_hashInto, buffer);
    },
    digestNLevel(data, nLevel) {
        return doDigestNLevel(data, nLevel, noble_hashInto);
    },
    executeHashComputations: (hashComputations) => {
        for (let level = hashComputations.length - 1; level >= 0; level--) {
            const hcArr = hashComputations[level];
            if (!hcArr) {
                // should not happen
                throw Error(`no hash computations for level ${level}`);
            }
            for (const hc of hcArr) {
                hc.dest.applyHash(digest64HashObjects(hc.src0, hc.src1));
            }
        }
    },
};
//# sourceMappingURL=noble.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/persistent-merkle-tree/lib/hasher/index.js



/**
 * Hasher used across the SSZ codebase, by default, this does not support batch hash.
 */
let hasher_hasher = hasher;
/**
 * Set the hasher to be used across the SSZ codebase
 *
 * WARNING: This function is intended for power users and must be executed before any other SSZ code is imported
 */
function setHasher(newHasher) {
    hasher_hasher = newHasher;
}
function hasher_hashInto(data, output) {
    hasher_hasher.hashInto(data, output);
}
function hasher_digest64(a, b) {
    return hasher_hasher.digest64(a, b);
}
function hasher_digest64Into(a, b, output) {
    hasher_hasher.digest64Into(a, b, output);
}
function digestNLevel(data, nLevel) {
    return hasher_hasher.digestNLevel(data, nLevel);
}
function merkleizeBlocksBytes(blocksBytes, padFor, output, offset) {
    hasher_hasher.merkleizeBlocksBytes(blocksBytes, padFor, output, offset);
}
function merkleizeBlockArray(blocks, blockLimit, padFor, output, offset) {
    hasher_hasher.merkleizeBlockArray(blocks, blockLimit, padFor, output, offset);
}
function executeHashComputations(hashComputations) {
    hasher_hasher.executeHashComputations(hashComputations);
}
//# sourceMappingURL=index.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/persistent-merkle-tree/lib/node.js

const TWO_POWER_32 = 2 ** 32;
/**
 * An immutable binary merkle tree node
 */
class Node {
    /**
     * May be null. This is to save an extra variable to check if a node has a root or not
     */
    h0;
    h1;
    h2;
    h3;
    h4;
    h5;
    h6;
    h7;
    constructor(h0, h1, h2, h3, h4, h5, h6, h7) {
        this.h0 = h0;
        this.h1 = h1;
        this.h2 = h2;
        this.h3 = h3;
        this.h4 = h4;
        this.h5 = h5;
        this.h6 = h6;
        this.h7 = h7;
    }
    applyHash(root) {
        this.h0 = root.h0;
        this.h1 = root.h1;
        this.h2 = root.h2;
        this.h3 = root.h3;
        this.h4 = root.h4;
        this.h5 = root.h5;
        this.h6 = root.h6;
        this.h7 = root.h7;
    }
}
/**
 * An immutable binary merkle tree node that has a `left` and `right` child
 */
class node_BranchNode extends Node {
    _left;
    _right;
    constructor(_left, _right) {
        // First null value is to save an extra variable to check if a node has a root or not
        super(null, 0, 0, 0, 0, 0, 0, 0);
        this._left = _left;
        this._right = _right;
        if (!_left) {
            throw new Error("Left node is undefined");
        }
        if (!_right) {
            throw new Error("Right node is undefined");
        }
    }
    get rootHashObject() {
        if (this.h0 === null) {
            hasher_hasher.digest64HashObjects(this.left.rootHashObject, this.right.rootHashObject, this);
        }
        return this;
    }
    get root() {
        return hashObjectToUint8Array(this.rootHashObject);
    }
    get left() {
        return this._left;
    }
    get right() {
        return this._right;
    }
    isLeaf() {
        return false;
    }
}
/**
 * An immutable binary merkle tree node that has no children
 */
class LeafNode extends Node {
    get rootHashObject() {
        return this;
    }
    get root() {
        return hashObjectToUint8Array(this);
    }
    get left() {
        throw Error("LeafNode has no left node");
    }
    get right() {
        throw Error("LeafNode has no right node");
    }
    static fromRoot(root) {
        return LeafNode.fromHashObject(uint8ArrayToHashObject(root));
    }
    /**
     * New LeafNode from existing HashObject.
     */
    static fromHashObject(ho) {
        return new LeafNode(ho.h0, ho.h1, ho.h2, ho.h3, ho.h4, ho.h5, ho.h6, ho.h7);
    }
    /**
     * New LeafNode with its internal value set to zero. Consider using `zeroNode(0)` if you don't need to mutate.
     */
    static fromZero() {
        return new LeafNode(0, 0, 0, 0, 0, 0, 0, 0);
    }
    /**
     * LeafNode with HashObject `(uint32, 0, 0, 0, 0, 0, 0, 0)`.
     */
    static fromUint32(uint32) {
        return new LeafNode(uint32, 0, 0, 0, 0, 0, 0, 0);
    }
    /**
     * Create a new LeafNode with the same internal values. The returned instance is safe to mutate
     */
    clone() {
        return LeafNode.fromHashObject(this);
    }
    isLeaf() {
        return true;
    }
    writeToBytes(data, start, size) {
        // TODO: Optimize
        data.set(this.root.slice(0, size), start);
    }
    getUint(uintBytes, offsetBytes, clipInfinity) {
        const hIndex = Math.floor(offsetBytes / 4);
        // number has to be masked from an h value
        if (uintBytes < 4) {
            const bitIndex = (offsetBytes % 4) * 8;
            const h = getNodeH(this, hIndex);
            if (uintBytes === 1) {
                return 0xff & (h >> bitIndex);
            }
            return 0xffff & (h >> bitIndex);
        }
        // number equals the h value
        if (uintBytes === 4) {
            return getNodeH(this, hIndex) >>> 0;
        }
        // number spans 2 h values
        if (uintBytes === 8) {
            const low = getNodeH(this, hIndex);
            const high = getNodeH(this, hIndex + 1);
            if (high === 0)
                return low >>> 0;
            if (high === -1 && low === -1 && clipInfinity) {
                // Limit uint returns
                return Infinity;
            }
            return (low >>> 0) + (high >>> 0) * TWO_POWER_32;
        }
        // Bigger uint can't be represented
        throw Error("uintBytes > 8");
    }
    getUintBigint(uintBytes, offsetBytes) {
        const hIndex = Math.floor(offsetBytes / 4);
        // number has to be masked from an h value
        if (uintBytes < 4) {
            const bitIndex = (offsetBytes % 4) * 8;
            const h = getNodeH(this, hIndex);
            if (uintBytes === 1)
                return BigInt(0xff & (h >> bitIndex));
            return BigInt(0xffff & (h >> bitIndex));
        }
        // number equals the h value
        if (uintBytes === 4) {
            return BigInt(getNodeH(this, hIndex) >>> 0);
        }
        // number spans multiple h values
        const hRange = Math.ceil(uintBytes / 4);
        let v = BigInt(0);
        for (let i = 0; i < hRange; i++) {
            v += BigInt(getNodeH(this, hIndex + i) >>> 0) << BigInt(32 * i);
        }
        return v;
    }
    setUint(uintBytes, offsetBytes, value, clipInfinity) {
        const hIndex = Math.floor(offsetBytes / 4);
        // number has to be masked from an h value
        if (uintBytes < 4) {
            const bitIndex = (offsetBytes % 4) * 8;
            let h = getNodeH(this, hIndex);
            if (uintBytes === 1) {
                h &= ~(0xff << bitIndex);
                h |= (0xff & value) << bitIndex;
            }
            else {
                h &= ~(0xffff << bitIndex);
                h |= (0xffff & value) << bitIndex;
            }
            setNodeH(this, hIndex, h);
        }
        // number equals the h value
        else if (uintBytes === 4) {
            setNodeH(this, hIndex, value);
        }
        // number spans 2 h values
        else if (uintBytes === 8) {
            if (value === Infinity && clipInfinity) {
                setNodeH(this, hIndex, -1);
                setNodeH(this, hIndex + 1, -1);
            }
            else {
                setNodeH(this, hIndex, value & 0xffffffff);
                setNodeH(this, hIndex + 1, (value / TWO_POWER_32) & 0xffffffff);
            }
        }
        // Bigger uint can't be represented
        else {
            throw Error("uintBytes > 8");
        }
    }
    setUintBigint(uintBytes, offsetBytes, valueBN) {
        const hIndex = Math.floor(offsetBytes / 4);
        // number has to be masked from an h value
        if (uintBytes < 4) {
            const value = Number(valueBN);
            const bitIndex = (offsetBytes % 4) * 8;
            let h = getNodeH(this, hIndex);
            if (uintBytes === 1) {
                h &= ~(0xff << bitIndex);
                h |= (0xff & value) << bitIndex;
            }
            else {
                h &= ~(0xffff << bitIndex);
                h |= (0xffff & value) << bitIndex;
            }
            setNodeH(this, hIndex, h);
        }
        // number equals the h value
        else if (uintBytes === 4) {
            setNodeH(this, hIndex, Number(valueBN));
        }
        // number spans multiple h values
        else {
            const hEnd = hIndex + Math.ceil(uintBytes / 4);
            for (let i = hIndex; i < hEnd; i++) {
                setNodeH(this, i, Number(valueBN & BigInt(0xffffffff)));
                valueBN = valueBN >> BigInt(32);
            }
        }
    }
    bitwiseOrUint(uintBytes, offsetBytes, value) {
        const hIndex = Math.floor(offsetBytes / 4);
        // number has to be masked from an h value
        if (uintBytes < 4) {
            const bitIndex = (offsetBytes % 4) * 8;
            bitwiseOrNodeH(this, hIndex, value << bitIndex);
        }
        // number equals the h value
        else if (uintBytes === 4) {
            bitwiseOrNodeH(this, hIndex, value);
        }
        // number spans multiple h values
        else {
            const hEnd = hIndex + Math.ceil(uintBytes / 4);
            for (let i = hIndex; i < hEnd; i++) {
                bitwiseOrNodeH(this, i, value & 0xffffffff);
                value >>= 32;
            }
        }
    }
}
function identity(n) {
    return n;
}
function compose(inner, outer) {
    return (n) => outer(inner(n));
}
function getNodeH(node, hIndex) {
    if (hIndex === 0)
        return node.h0;
    if (hIndex === 1)
        return node.h1;
    if (hIndex === 2)
        return node.h2;
    if (hIndex === 3)
        return node.h3;
    if (hIndex === 4)
        return node.h4;
    if (hIndex === 5)
        return node.h5;
    if (hIndex === 6)
        return node.h6;
    if (hIndex === 7)
        return node.h7;
    throw Error("hIndex > 7");
}
function setNodeH(node, hIndex, value) {
    if (hIndex === 0)
        node.h0 = value;
    else if (hIndex === 1)
        node.h1 = value;
    else if (hIndex === 2)
        node.h2 = value;
    else if (hIndex === 3)
        node.h3 = value;
    else if (hIndex === 4)
        node.h4 = value;
    else if (hIndex === 5)
        node.h5 = value;
    else if (hIndex === 6)
        node.h6 = value;
    else if (hIndex === 7)
        node.h7 = value;
    else
        throw Error("hIndex > 7");
}
function bitwiseOrNodeH(node, hIndex, value) {
    if (hIndex === 0)
        node.h0 |= value;
    else if (hIndex === 1)
        node.h1 |= value;
    else if (hIndex === 2)
        node.h2 |= value;
    else if (hIndex === 3)
        node.h3 |= value;
    else if (hIndex === 4)
        node.h4 |= value;
    else if (hIndex === 5)
        node.h5 |= value;
    else if (hIndex === 6)
        node.h6 |= value;
    else if (hIndex === 7)
        node.h7 |= value;
    else
        throw Error("hIndex > 7");
}
//# sourceMappingURL=node.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/persistent-merkle-tree/lib/hashComputation.js
/**
 * Model HashComputation[] at the same level that support reusing the same memory.
 * Before every run, reset() should be called.
 * After every run, clean() should be called.
 */
class HashComputationLevel {
    _length;
    _totalLength;
    // use LinkedList to avoid memory allocation when the list grows
    // always have a fixed head although length is 0
    head;
    tail;
    pointer;
    constructor() {
        this._length = 0;
        this._totalLength = 0;
        this.head = {
            src0: null,
            src1: null,
            dest: null,
            next: null,
        };
        this.tail = null;
        this.pointer = null;
    }
    get length() {
        return this._length;
    }
    get totalLength() {
        return this._totalLength;
    }
    /**
     * run before every run
     */
    reset() {
        // keep this.head object, only release the data
        this.head.src0 = null;
        this.head.src1 = null;
        this.head.dest = null;
        this.tail = null;
        this._length = 0;
        // totalLength is not reset
        this.pointer = null;
    }
    /**
     * Append a new HashComputation to tail.
     * This will overwrite the existing HashComputation if it is not null, or grow the list if needed.
     */
    push(src0, src1, dest) {
        if (this.tail !== null) {
            let newTail = this.tail.next;
            if (newTail !== null) {
                newTail.src0 = src0;
                newTail.src1 = src1;
                newTail.dest = dest;
            }
            else {
                // grow the list
                newTail = { src0, src1, dest, next: null };
                this.tail.next = newTail;
                this._totalLength++;
            }
            this.tail = newTail;
            this._length++;
            return;
        }
        // first item
        this.head.src0 = src0;
        this.head.src1 = src1;
        this.head.dest = dest;
        this.tail = this.head;
        this._length = 1;
        if (this._totalLength === 0) {
            this._totalLength = 1;
        }
        // else _totalLength > 0, do not set
    }
    /**
     * run after every run
     * hashComps may still refer to the old Nodes, we should release them to avoid memory leak.
     */
    clean() {
        let hc = this.tail?.next ?? null;
        while (hc !== null) {
            if (hc.src0 === null) {
                // we may have already cleaned it in the previous run, return early
                break;
            }
            hc.src0 = null;
            hc.src1 = null;
            hc.dest = null;
            hc = hc.next;
        }
    }
    /**
     * Implement Iterator for this class
     */
    next() {
        if (!this.pointer || this.tail === null) {
            return { done: true, value: undefined };
        }
        // never yield value beyond the tail
        const value = this.pointer;
        const isNull = value.src0 === null;
        this.pointer = this.pointer.next;
        return isNull ? { done: true, value: undefined } : { done: false, value };
    }
    /**
     * This is convenient method to consume HashComputationLevel with for-of loop
     * See "next" method above for the actual implementation
     */
    [Symbol.iterator]() {
        this.pointer = this.head;
        return this;
    }
    /**
     * Not great due to memory allocation, for testing only.
     * This converts all HashComputation with data to an array.
     */
    toArray() {
        const hashComps = [];
        for (const hc of this) {
            hashComps.push(hc);
        }
        return hashComps;
    }
    /**
     * For testing only.
     * This dumps all backed HashComputation objects, note that some HashComputation may not have data.
     */
    dump() {
        const hashComps = [];
        let hc = null;
        for (hc = this.head; hc !== null; hc = hc.next) {
            hashComps.push(hc);
        }
        return hashComps;
    }
}
/**
 * Model HashComputationLevel[] at different levels.
 */
class HashComputationGroup {
    byLevel;
    constructor() {
        this.byLevel = [];
    }
    reset() {
        for (const level of this.byLevel) {
            level.reset();
        }
    }
    clean() {
        for (const level of this.byLevel) {
            level.clean();
        }
    }
}
/**
 * Get HashComputations from a root node all the way to the leaf nodes.
 * hcByLevel is the global array to store HashComputationLevel at different levels
 * at this ${node}, we only add more HashComputations starting from ${index}
 *
 * ╔═══ hcByLevel ══════╗
 * ║ level 0            ║
 * ║ level 1            ║
 * ║ ...                ║
 * ║                    ║          node
 * ║                    ║       /        \
 * ║ level ${index}     ║      01        02
 * ║                    ║    /    \    /    \
 * ║ level ${index + 1} ║  03      04 05     06
 * ║                    ║
 * ║ ...                ║
 * ╚════════════════════╝
 */
function getHashComputations(node, index, hcByLevel) {
    if (node.h0 === null) {
        const hashComputations = levelAtIndex(hcByLevel, index);
        const { left, right } = node;
        hashComputations.push(left, right, node);
        // leaf nodes should have h0 to stop the recursion
        getHashComputations(left, index + 1, hcByLevel);
        getHashComputations(right, index + 1, hcByLevel);
    }
    // else stop the recursion, node is hashed
}
/**
 * Utility to get HashComputationLevel at a specific index.
 */
function levelAtIndex(hcByLevel, index) {
    if (hcByLevel[index] === undefined) {
        hcByLevel[index] = new HashComputationLevel();
    }
    return hcByLevel[index];
}
//# sourceMappingURL=hashComputation.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/persistent-merkle-tree/lib/zeroNode.js

const zeroes = [LeafNode.fromZero()];
/**
 * Return the `Node` at a specified height from the merkle tree made of "zero data"
 * ```
 *           ...
 *          /
 *         x           <- height 2
 *      /     \
 *     x       x       <- height 1
 *   /  \      /  \
 * 0x0  0x0  0x0  0x0  <- height 0
 * ```
 */
function zeroNode_zeroNode(height) {
    if (height >= zeroes.length) {
        for (let i = zeroes.length; i <= height; i++) {
            zeroes[i] = new node_BranchNode(zeroes[i - 1], zeroes[i - 1]);
        }
        // make sure hash is precomputed in order not to put zeroNodes to HashComputation
        // otherwise get OOM
        zeroes[height].root;
    }
    return zeroes[height];
}
//# sourceMappingURL=zeroNode.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/persistent-merkle-tree/lib/subtree.js



function subtreeFillToDepth(bottom, depth) {
    let node = bottom;
    while (depth > 0) {
        node = new BranchNode(node, node);
        depth--;
    }
    return node;
}
function subtreeFillToLength(bottom, depth, length) {
    const maxLength = 1 << depth;
    if (length > maxLength)
        throw new Error("ERR_TOO_MANY_NODES");
    if (length === maxLength)
        return subtreeFillToDepth(bottom, depth);
    if (depth === 0) {
        if (length === 1)
            return bottom;
        throw new Error("ERR_NAVIGATION");
    }
    if (depth === 1) {
        return new BranchNode(bottom, length > 1 ? bottom : zeroNode(0));
    }
    const pivot = maxLength >> 1;
    if (length <= pivot) {
        return new BranchNode(subtreeFillToLength(bottom, depth - 1, length), zeroNode(depth - 1));
    }
    return new BranchNode(subtreeFillToDepth(bottom, depth - 1), subtreeFillToLength(bottom, depth - 1, length - pivot));
}
/**
 * WARNING: Mutates the provided nodes array.
 * TODO: Don't mutate the nodes array.
 * hcByLevel is an output parameter that will be filled with the hash computations if exists.
 */
function subtreeFillToContents(nodes, depth, hcOffset = 0, hcByLevel = null) {
    const maxLength = 2 ** depth;
    if (nodes.length > maxLength) {
        throw new Error(`nodes.length ${nodes.length} over maxIndex at depth ${depth}`);
    }
    if (nodes.length === 0) {
        return zeroNode_zeroNode(depth);
    }
    if (depth === 0) {
        const node = nodes[0];
        if (hcByLevel !== null) {
            getHashComputations(node, hcOffset, hcByLevel);
        }
        return node;
    }
    if (depth === 1) {
        // All nodes at depth 1 available
        // If there is only one node, pad with zero node
        const leftNode = nodes[0];
        const rightNode = nodes.length > 1 ? nodes[1] : zeroNode_zeroNode(0);
        const rootNode = new node_BranchNode(leftNode, rightNode);
        if (hcByLevel !== null) {
            getHashComputations(leftNode, hcOffset + 1, hcByLevel);
            getHashComputations(rightNode, hcOffset + 1, hcByLevel);
            levelAtIndex(hcByLevel, hcOffset).push(leftNode, rightNode, rootNode);
        }
        return rootNode;
    }
    let count = nodes.length;
    for (let d = depth; d > 0; d--) {
        const countRemainder = count % 2;
        const countEven = count - countRemainder;
        const offset = hcByLevel ? hcOffset + d - 1 : null;
        // For each depth level compute the new BranchNodes and overwrite the nodes array
        for (let i = 0; i < countEven; i += 2) {
            const left = nodes[i];
            const right = nodes[i + 1];
            const node = new node_BranchNode(left, right);
            nodes[i / 2] = node;
            if (offset !== null && hcByLevel !== null) {
                levelAtIndex(hcByLevel, offset).push(left, right, node);
                if (d === depth) {
                    // bottom up strategy so we don't need to go down the tree except for the last level
                    getHashComputations(left, offset + 1, hcByLevel);
                    getHashComputations(right, offset + 1, hcByLevel);
                }
            }
        }
        if (countRemainder > 0) {
            const left = nodes[countEven];
            const right = zeroNode_zeroNode(depth - d);
            const node = new node_BranchNode(left, right);
            nodes[countEven / 2] = node;
            if (offset !== null && hcByLevel !== null) {
                if (d === depth) {
                    // only go down on the last level
                    getHashComputations(left, offset + 1, hcByLevel);
                }
                // no need to getHashComputations for zero node
                levelAtIndex(hcByLevel, offset).push(left, right, node);
            }
        }
        // If there was remainer, 2 nodes are added to the count
        count = countEven / 2 + countRemainder;
    }
    return nodes[0];
}
//# sourceMappingURL=subtree.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/persistent-merkle-tree/lib/packedNode.js


const NUMBER_2_POW_32 = 2 ** 32;
function packedRootsBytesToNode(depth, dataView, start, end) {
    const leafNodes = packedRootsBytesToLeafNodes(dataView, start, end);
    return subtreeFillToContents(leafNodes, depth);
}
/**
 * Pack a list of uint64 numbers into a list of LeafNodes.
 * Each value is UintNum64, which is 8 bytes long, which is 2 h values.
 * Each 4 of them forms a LeafNode.
 *
 *      v0            v1           v2          v3
 * |-------------|-------------|-------------|-------------|
 *
 *    h0     h1     h2     h3     h4     h5     h6     h7
 * |------|------|------|------|------|------|------|------|
 */
function packedUintNum64sToLeafNodes(values) {
    const leafNodes = new Array(Math.ceil(values.length / 4));
    for (let i = 0; i < values.length; i++) {
        const nodeIndex = Math.floor(i / 4);
        const leafNode = leafNodes[nodeIndex] ?? new LeafNode(0, 0, 0, 0, 0, 0, 0, 0);
        const vIndex = i % 4;
        const hIndex = 2 * vIndex;
        const value = values[i];
        // same logic to UintNumberType.value_serializeToBytes() for 8 bytes
        if (value === Infinity) {
            setNodeH(leafNode, hIndex, 0xffffffff);
            setNodeH(leafNode, hIndex + 1, 0xffffffff);
        }
        else {
            setNodeH(leafNode, hIndex, value & 0xffffffff);
            setNodeH(leafNode, hIndex + 1, (value / NUMBER_2_POW_32) & 0xffffffff);
        }
        leafNodes[nodeIndex] = leafNode;
    }
    return leafNodes;
}
/**
 * Optimized deserialization of linear bytes to consecutive leaf nodes
 */
function packedRootsBytesToLeafNodes(dataView, start, end) {
    const size = end - start;
    // If the offset in data is not a multiple of 4, Uint32Array can't be used
    // > start offset of Uint32Array should be a multiple of 4
    // NOTE: Performance tests show that using a DataView is as fast as Uint32Array
    const fullNodeCount = Math.floor(size / 32);
    const leafNodes = new Array(Math.ceil(size / 32));
    // Efficiently construct the tree writing to hashObjects directly
    // TODO: Optimize, with this approach each h property is written twice
    for (let i = 0; i < fullNodeCount; i++) {
        const offset = start + i * 32;
        leafNodes[i] = new LeafNode(dataView.getInt32(offset + 0, true), dataView.getInt32(offset + 4, true), dataView.getInt32(offset + 8, true), dataView.getInt32(offset + 12, true), dataView.getInt32(offset + 16, true), dataView.getInt32(offset + 20, true), dataView.getInt32(offset + 24, true), dataView.getInt32(offset + 28, true));
    }
    // Consider that the last node may only include partial data
    const remainderBytes = size % 32;
    // Last node
    if (remainderBytes > 0) {
        const node = new LeafNode(0, 0, 0, 0, 0, 0, 0, 0);
        leafNodes[fullNodeCount] = node;
        // Loop to dynamically copy the full h values
        const fullHCount = Math.floor(remainderBytes / 4);
        for (let h = 0; h < fullHCount; h++) {
            setNodeH(node, h, dataView.getInt32(start + fullNodeCount * 32 + h * 4, true));
        }
        const remainderUint32 = size % 4;
        if (remainderUint32 > 0) {
            let h = 0;
            for (let i = 0; i < remainderUint32; i++) {
                h |= dataView.getUint8(start + size - remainderUint32 + i) << (i * 8);
            }
            setNodeH(node, fullHCount, h);
        }
    }
    return leafNodes;
}
/**
 * Optimized serialization of consecutive leave nodes to linear bytes
 */
function packedNodeRootsToBytes(dataView, start, size, nodes) {
    // If the offset in data is not a multiple of 4, Uint32Array can't be used
    // > start offset of Uint32Array should be a multiple of 4
    // NOTE: Performance tests show that using a DataView is as fast as Uint32Array
    // Consider that the last node may only include partial data
    const remainderBytes = size % 32;
    // Full nodes
    // Efficiently get hashObjects data into data
    const fullNodeCount = Math.floor(size / 32);
    for (let i = 0; i < fullNodeCount; i++) {
        const node = nodes[i];
        const offset = start + i * 32;
        dataView.setInt32(offset + 0, node.h0, true);
        dataView.setInt32(offset + 4, node.h1, true);
        dataView.setInt32(offset + 8, node.h2, true);
        dataView.setInt32(offset + 12, node.h3, true);
        dataView.setInt32(offset + 16, node.h4, true);
        dataView.setInt32(offset + 20, node.h5, true);
        dataView.setInt32(offset + 24, node.h6, true);
        dataView.setInt32(offset + 28, node.h7, true);
    }
    // Last node
    if (remainderBytes > 0) {
        const node = nodes[fullNodeCount];
        // Loop to dynamically copy the full h values
        const fullHCount = Math.floor(remainderBytes / 4);
        for (let h = 0; h < fullHCount; h++) {
            dataView.setInt32(start + fullNodeCount * 32 + h * 4, getNodeH(node, h), true);
        }
        const remainderUint32 = size % 4;
        if (remainderUint32 > 0) {
            const h = getNodeH(node, fullHCount);
            for (let i = 0; i < remainderUint32; i++) {
                dataView.setUint8(start + size - remainderUint32 + i, (h >> (i * 8)) & 0xff);
            }
        }
    }
}
//# sourceMappingURL=packedNode.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/persistent-merkle-tree/lib/proof/util.js

// Not currently in use, but simpler implementation useful for testing
/**
 * Compute both the path and branch indices
 *
 * Path indices are parent indices upwards toward the root
 * Branch indices are witnesses required for a merkle proof
 */
function computeProofGindices(gindex) {
    const path = new Set();
    const branch = new Set();
    let g = gindex;
    while (g > 1) {
        path.add(g);
        branch.add(gindexSibling(g));
        g = gindexParent(g);
    }
    return { path, branch };
}
/**
 * Compute both the path and branch indices
 *
 * Path indices are parent indices upwards toward the root
 * Branch indices are witnesses required for a merkle proof
 */
function util_computeProofBitstrings(gindex) {
    const path = new Set();
    const branch = new Set();
    let g = gindex;
    while (g.length > 1) {
        path.add(g);
        const lastBit = g.at(-1);
        const parent = g.substring(0, g.length - 1);
        branch.add(parent + (Number(lastBit) ^ 1));
        g = parent;
    }
    return { path, branch };
}
/**
 * Sort generalized indices in-order
 * @param bitLength maximum bit length of generalized indices to sort
 */
function sortInOrderBitstrings(gindices, bitLength) {
    if (!gindices.length) {
        return [];
    }
    return gindices
        .map((g) => g.padEnd(bitLength))
        .sort()
        .map((g) => g.trim());
}
/**
 * Sort generalized indices in decreasing order
 */
function sortDecreasingBitstrings(gindices) {
    if (!gindices.length) {
        return [];
    }
    return gindices.sort((a, b) => {
        if (a.length < b.length)
            return 1;
        if (b.length < a.length)
            return -1;
        let aPos0 = a.indexOf("0");
        let bPos0 = b.indexOf("0");
        while (true) {
            if (aPos0 === -1)
                return -1;
            if (bPos0 === -1)
                return 1;
            if (aPos0 < bPos0)
                return 1;
            if (bPos0 < aPos0)
                return -1;
            aPos0 = a.indexOf("0", aPos0 + 1);
            bPos0 = b.indexOf("0", bPos0 + 1);
        }
    });
}
/**
 * Filter out parent generalized indices
 */
function filterParentBitstrings(gindices) {
    const sortedBitstrings = gindices.slice().sort((a, b) => a.length - b.length);
    const filtered = [];
    outer: for (let i = 0; i < sortedBitstrings.length; i++) {
        const bsA = sortedBitstrings[i];
        for (let j = i + 1; j < sortedBitstrings.length; j++) {
            const bsB = sortedBitstrings[j];
            if (bsB.startsWith(bsA)) {
                continue outer;
            }
        }
        filtered.push(bsA);
    }
    return filtered;
}
var SortOrder;
(function (SortOrder) {
    SortOrder[SortOrder["InOrder"] = 0] = "InOrder";
    SortOrder[SortOrder["Decreasing"] = 1] = "Decreasing";
    SortOrder[SortOrder["Unsorted"] = 2] = "Unsorted";
})(SortOrder || (SortOrder = {}));
/**
 * Return the set of generalized indices required for a multiproof
 * This may include all leaves and any necessary witnesses
 * @param gindices leaves to include in proof
 * @returns all generalized indices required for a multiproof (leaves and witnesses), deduplicated and sorted
 */
function computeMultiProofBitstrings(gindices, includeLeaves = true, sortOrder = SortOrder.InOrder) {
    const leaves = filterParentBitstrings(gindices);
    // Maybe initialize the proof indices with the leaves
    const proof = new Set(includeLeaves ? leaves : []);
    const paths = new Set();
    const branches = new Set();
    // Collect all path indices and all branch indices
    let maxBitLength = 1;
    for (const gindex of leaves) {
        if (gindex.length > maxBitLength)
            maxBitLength = gindex.length;
        const { path, branch } = util_computeProofBitstrings(gindex);
        for (const p of path) {
            paths.add(p);
        }
        for (const b of branch) {
            branches.add(b);
        }
    }
    // Remove all branches that are included in the paths
    for (const p of paths) {
        branches.delete(p);
    }
    // Add all remaining branches to the leaves
    for (const b of branches) {
        proof.add(b);
    }
    switch (sortOrder) {
        case SortOrder.InOrder:
            return sortInOrderBitstrings(Array.from(proof), maxBitLength);
        case SortOrder.Decreasing:
            return sortDecreasingBitstrings(Array.from(proof));
        case SortOrder.Unsorted:
            return Array.from(proof);
    }
}
//# sourceMappingURL=util.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/persistent-merkle-tree/lib/proof/compactMulti.js



function computeDescriptor(indices) {
    // include all helper indices
    const proofBitstrings = new Set();
    const pathBitstrings = new Set();
    for (const leafIndex of indices) {
        const leafBitstring = convertGindexToBitstring(leafIndex);
        proofBitstrings.add(leafBitstring);
        const { branch, path } = computeProofBitstrings(leafBitstring);
        path.delete(leafBitstring);
        for (const pathIndex of path) {
            pathBitstrings.add(pathIndex);
        }
        for (const branchIndex of branch) {
            proofBitstrings.add(branchIndex);
        }
    }
    for (const pathIndex of pathBitstrings) {
        proofBitstrings.delete(pathIndex);
    }
    // sort gindex bitstrings in-order
    const allBitstringsSorted = Array.from(proofBitstrings).sort((a, b) => a.localeCompare(b));
    // convert gindex bitstrings into descriptor bitstring
    let descriptorBitstring = "";
    for (const gindexBitstring of allBitstringsSorted) {
        for (let i = 0; i < gindexBitstring.length; i++) {
            if (gindexBitstring.at(-1 - i) === "1") {
                descriptorBitstring += "1".padStart(i + 1, "0");
                break;
            }
        }
    }
    // append zero bits to byte-alignt
    if (descriptorBitstring.length % 8 !== 0) {
        descriptorBitstring = descriptorBitstring.padEnd(8 - (descriptorBitstring.length % 8) + descriptorBitstring.length, "0");
    }
    // convert descriptor bitstring to bytes
    const descriptor = new Uint8Array(descriptorBitstring.length / 8);
    for (let i = 0; i < descriptor.length; i++) {
        descriptor[i] = Number(`0b${descriptorBitstring.substring(i * 8, (i + 1) * 8)}`);
    }
    return descriptor;
}
function getBit(bitlist, bitIndex) {
    const bit = bitIndex % 8;
    const byteIdx = Math.floor(bitIndex / 8);
    const byte = bitlist[byteIdx];
    switch (bit) {
        case 0:
            return (byte & 0b1000_0000) !== 0;
        case 1:
            return (byte & 0b0100_0000) !== 0;
        case 2:
            return (byte & 0b0010_0000) !== 0;
        case 3:
            return (byte & 0b0001_0000) !== 0;
        case 4:
            return (byte & 0b0000_1000) !== 0;
        case 5:
            return (byte & 0b0000_0100) !== 0;
        case 6:
            return (byte & 0b0000_0010) !== 0;
        case 7:
            return (byte & 0b0000_0001) !== 0;
        default:
            throw new Error("unreachable");
    }
}
function descriptorToBitlist(descriptor) {
    const bools = [];
    const maxBitLength = descriptor.length * 8;
    let count0 = 0;
    let count1 = 0;
    for (let i = 0; i < maxBitLength; i++) {
        const bit = getBit(descriptor, i);
        bools.push(bit);
        if (bit) {
            count1++;
        }
        else {
            count0++;
        }
        if (count1 > count0) {
            i++;
            if (i + 7 < maxBitLength) {
                throw new Error("Invalid descriptor: too many bytes");
            }
            for (; i < maxBitLength; i++) {
                const bit = getBit(descriptor, i);
                if (bit) {
                    throw new Error("Invalid descriptor: too many 1 bits");
                }
            }
            return bools;
        }
    }
    throw new Error("Invalid descriptor: not enough 1 bits");
}
function nodeToCompactMultiProof(node, bitlist, bitIndex) {
    if (bitlist[bitIndex]) {
        return [node.root];
    }
    const left = nodeToCompactMultiProof(node.left, bitlist, bitIndex + 1);
    const right = nodeToCompactMultiProof(node.right, bitlist, bitIndex + left.length * 2);
    return [...left, ...right];
}
/**
 * Create a Node given a validated bitlist, leaves, and a pointer into the bitlist and leaves
 *
 * Recursive definition
 */
function compactMultiProofToNode(bitlist, leaves, pointer) {
    if (bitlist[pointer.bitIndex++]) {
        return LeafNode.fromRoot(leaves[pointer.leafIndex++]);
    }
    return new node_BranchNode(compactMultiProofToNode(bitlist, leaves, pointer), compactMultiProofToNode(bitlist, leaves, pointer));
}
function createCompactMultiProof(rootNode, descriptor) {
    return nodeToCompactMultiProof(rootNode, descriptorToBitlist(descriptor), 0);
}
function createNodeFromCompactMultiProof(leaves, descriptor) {
    const bools = descriptorToBitlist(descriptor);
    if (bools.length !== leaves.length * 2 - 1) {
        throw new Error("Invalid multiproof: invalid number of leaves");
    }
    return compactMultiProofToNode(bools, leaves, { bitIndex: 0, leafIndex: 0 });
}
//# sourceMappingURL=compactMulti.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/persistent-merkle-tree/lib/proof/single.js


const ERR_INVALID_NAV = "Invalid tree navigation";
function createSingleProof(rootNode, index) {
    const witnesses = [];
    let node = rootNode;
    for (const i of gindexIterator(index)) {
        if (i) {
            if (node.isLeaf())
                throw new Error(ERR_INVALID_NAV);
            witnesses.push(node.left.root);
            node = node.right;
        }
        else {
            if (node.isLeaf())
                throw new Error(ERR_INVALID_NAV);
            witnesses.push(node.right.root);
            node = node.left;
        }
    }
    return [node.root, witnesses.reverse()];
}
function createNodeFromSingleProof(gindex, leaf, witnesses) {
    if (gindex < 1) {
        throw new Error("Invalid gindex");
    }
    const depth = bitIndexBigInt(gindex);
    if (witnesses.length !== depth) {
        throw new Error(`Invalid witnesses length ${witnesses.length}, expected ${depth} for gindex ${gindex}`);
    }
    let node = LeafNode.fromRoot(leaf);
    const w = witnesses.slice().reverse();
    while (gindex > 1) {
        const sibling = LeafNode.fromRoot(w.pop());
        if (gindex % BigInt(2) === BigInt(0)) {
            node = new node_BranchNode(node, sibling);
        }
        else {
            node = new node_BranchNode(sibling, node);
        }
        gindex = gindex / BigInt(2);
    }
    return node;
}
//# sourceMappingURL=single.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/persistent-merkle-tree/lib/tree.js






/**
 * Binary merkle tree
 *
 * Wrapper around immutable `Node` to support mutability.
 *
 * Mutability between a parent tree and subtree is achieved by maintaining a `hook` callback, which updates the parent when the subtree is updated.
 */
class Tree {
    _rootNode;
    hook;
    constructor(node, hook) {
        this._rootNode = node;
        if (hook) {
            if (typeof WeakRef === "undefined") {
                this.hook = hook;
            }
            else {
                this.hook = new WeakRef(hook);
            }
        }
    }
    /**
     * The root hash of the tree
     */
    get root() {
        return this.rootNode.root;
    }
    /**
     * The root node of the tree
     */
    get rootNode() {
        return this._rootNode;
    }
    /**
     *
     * Setting the root node will trigger a call to the tree's `hook` if it exists.
     */
    set rootNode(newRootNode) {
        this._rootNode = newRootNode;
        if (this.hook) {
            // WeakRef should not change status during a program's execution
            // So, use WeakRef feature detection to assume the type of this.hook
            // to minimize the memory footprint of Tree
            if (typeof WeakRef === "undefined") {
                this.hook(newRootNode);
            }
            else {
                const hookVar = this.hook.deref();
                if (hookVar) {
                    hookVar(newRootNode);
                }
                else {
                    // Hook has been garbage collected, no need to keep the hookRef
                    this.hook = undefined;
                }
            }
        }
    }
    /**
     * Create a `Tree` from a `Proof` object
     */
    static createFromProof(proof) {
        return new Tree(createNodeFromProof(proof));
    }
    /**
     * Return a copy of the tree
     */
    clone() {
        return new Tree(this.rootNode);
    }
    /**
     * Return the subtree at the specified gindex.
     *
     * Note: The returned subtree will have a `hook` attached to the parent tree.
     * Updates to the subtree will result in updates to the parent.
     */
    getSubtree(index) {
        return new Tree(this.getNode(index), (node) => this.setNode(index, node));
    }
    /**
     * Return the node at the specified gindex.
     */
    getNode(gindex) {
        return getNode(this.rootNode, gindex);
    }
    /**
     * Return the node at the specified depth and index.
     *
     * Supports index up to `Number.MAX_SAFE_INTEGER`.
     */
    getNodeAtDepth(depth, index) {
        return getNodeAtDepth(this.rootNode, depth, index);
    }
    /**
     * Return the hash at the specified gindex.
     */
    getRoot(index) {
        return this.getNode(index).root;
    }
    /**
     * Set the node at at the specified gindex.
     */
    setNode(gindex, n) {
        this.rootNode = setNode(this.rootNode, gindex, n);
    }
    /**
     * Traverse to the node at the specified gindex,
     * then apply the function to get a new node and set the node at the specified gindex with the result.
     *
     * This is a convenient method to avoid traversing the tree 2 times to
     * get and set.
     */
    setNodeWithFn(gindex, getNewNode) {
        this.rootNode = setNodeWithFn(this.rootNode, gindex, getNewNode);
    }
    /**
     * Set the node at the specified depth and index.
     *
     * Supports index up to `Number.MAX_SAFE_INTEGER`.
     */
    setNodeAtDepth(depth, index, node) {
        this.rootNode = setNodeAtDepth(this.rootNode, depth, index, node);
    }
    /**
     * Set the hash at the specified gindex.
     *
     * Note: This will set a new `LeafNode` at the specified gindex.
     */
    setRoot(index, root) {
        this.setNode(index, LeafNode.fromRoot(root));
    }
    /**
     * Fast read-only iteration
     * In-order traversal of nodes at `depth`
     * starting from the `startIndex`-indexed node
     * iterating through `count` nodes
     *
     * Supports index up to `Number.MAX_SAFE_INTEGER`.
     */
    getNodesAtDepth(depth, startIndex, count) {
        return getNodesAtDepth(this.rootNode, depth, startIndex, count);
    }
    /**
     * Fast read-only iteration
     * In-order traversal of nodes at `depth`
     * starting from the `startIndex`-indexed node
     * iterating through `count` nodes
     *
     * Supports index up to `Number.MAX_SAFE_INTEGER`.
     */
    iterateNodesAtDepth(depth, startIndex, count) {
        return iterateNodesAtDepth(this.rootNode, depth, startIndex, count);
    }
    /**
     * Return a merkle proof for the node at the specified gindex.
     */
    getSingleProof(index) {
        return createSingleProof(this.rootNode, index)[1];
    }
    /**
     * Return a merkle proof for the proof input.
     *
     * This method can be used to create multiproofs.
     */
    getProof(input) {
        return createProof(this.rootNode, input);
    }
}
/**
 * Return the node at the specified gindex.
 */
function getNode(rootNode, gindex) {
    const gindexBitstring = gindex_convertGindexToBitstring(gindex);
    let node = rootNode;
    for (let i = 1; i < gindexBitstring.length; i++) {
        if (node.isLeaf()) {
            throw new Error(`Invalid tree - found leaf at depth ${i}`);
        }
        // If bit is set, means navigate right
        node = gindexBitstring[i] === "1" ? node.right : node.left;
    }
    return node;
}
/**
 * Set the node at at the specified gindex.
 * Returns the new root node.
 */
function setNode(rootNode, gindex, n) {
    // Pre-compute entire bitstring instead of using an iterator (25% faster)
    const gindexBitstring = gindex_convertGindexToBitstring(gindex);
    const parentNodes = getParentNodes(rootNode, gindexBitstring);
    return rebindNodeToRoot(gindexBitstring, parentNodes, n);
}
/**
 * Traverse to the node at the specified gindex,
 * then apply the function to get a new node and set the node at the specified gindex with the result.
 *
 * This is a convenient method to avoid traversing the tree 2 times to
 * get and set.
 *
 * Returns the new root node.
 */
function setNodeWithFn(rootNode, gindex, getNewNode) {
    // Pre-compute entire bitstring instead of using an iterator (25% faster)
    const gindexBitstring = gindex_convertGindexToBitstring(gindex);
    const parentNodes = getParentNodes(rootNode, gindexBitstring);
    const lastParentNode = parentNodes.at(-1);
    if (!lastParentNode)
        throw new Error("Invalid tree - can not find last parent");
    const lastBit = gindexBitstring.at(-1);
    const oldNode = lastBit === "1" ? lastParentNode.right : lastParentNode.left;
    const newNode = getNewNode(oldNode);
    return rebindNodeToRoot(gindexBitstring, parentNodes, newNode);
}
/**
 * Traverse the tree from root node, ignore the last bit to get all parent nodes
 * of the specified bitstring.
 */
function getParentNodes(rootNode, bitstring) {
    let node = rootNode;
    // Keep a list of all parent nodes of node at gindex `index`. Then walk the list
    // backwards to rebind them "recursively" with the new nodes without using functions
    const parentNodes = [rootNode];
    // Ignore the first bit, left right directions are at bits [1,..]
    // Ignore the last bit, no need to push the target node to the parentNodes array
    for (let i = 1; i < bitstring.length - 1; i++) {
        // Compare to string directly to prevent unnecessary type conversions
        if (bitstring[i] === "1") {
            node = node.right;
        }
        else {
            node = node.left;
        }
        parentNodes.push(node);
    }
    return parentNodes;
}
/**
 * Build a new tree structure from bitstring, parentNodes and a new node.
 * Returns the new root node.
 */
function rebindNodeToRoot(bitstring, parentNodes, newNode) {
    let node = newNode;
    // Ignore the first bit, left right directions are at bits [1,..]
    // Iterate the list backwards including the last bit, but offset the parentNodes array
    // by one since the first bit in bitstring was ignored in the previous loop
    for (let i = bitstring.length - 1; i >= 1; i--) {
        if (bitstring[i] === "1") {
            node = new node_BranchNode(parentNodes[i - 1].left, node);
        }
        else {
            node = new node_BranchNode(node, parentNodes[i - 1].right);
        }
    }
    return node;
}
/**
 * Supports index up to `Number.MAX_SAFE_INTEGER`.
 */
function getNodeAtDepth(rootNode, depth, index) {
    if (depth === 0) {
        return rootNode;
    }
    if (depth === 1) {
        return index === 0 ? rootNode.left : rootNode.right;
    }
    // Ignore first bit "1", then substract 1 to get to the parent
    const depthiRoot = depth - 1;
    const depthiParent = 0;
    let node = rootNode;
    for (let d = depthiRoot; d >= depthiParent; d--) {
        node = isLeftNode(d, index) ? node.left : node.right;
    }
    return node;
}
/**
 * Supports index up to `Number.MAX_SAFE_INTEGER`.
 */
function setNodeAtDepth(rootNode, nodesDepth, index, nodeChanged) {
    // TODO: OPTIMIZE (if necessary)
    return setNodesAtDepth(rootNode, nodesDepth, [index], [nodeChanged]);
}
/**
 * Set multiple nodes in batch, editing and traversing nodes strictly once.
 *
 * - gindexes MUST be sorted in ascending order beforehand.
 * - All gindexes must be at the exact same depth.
 * - Depth must be > 0, if 0 just replace the root node.
 *
 * Strategy: for each gindex in `gindexes` navigate to the depth of its parent,
 * and create a new parent. Then calculate the closest common depth with the next
 * gindex and navigate upwards creating or caching nodes as necessary. Loop and repeat.
 *
 * Supports index up to `Number.MAX_SAFE_INTEGER`.
 * @param hcByLevel an array of HashComputation[] by level (could be from 0 to `nodesDepth - 1`)
 */
function setNodesAtDepth(rootNode, nodesDepth, indexes, nodes, hcOffset = 0, hcByLevel = null) {
    // depth depthi   gindexes   indexes
    // 0     1           1          0
    // 1     0         2   3      0   1
    // 2     -        4 5 6 7    0 1 2 3
    // '10' means, at depth 1, node is at the left
    //
    // For index N check if the bit at position depthi is set to navigate right at depthi
    // ```
    // mask = 1 << depthi
    // goRight = (N & mask) == mask
    // ```
    // If depth is 0 there's only one node max and the optimization below will cause a navigation error.
    // For this case, check if there's a new root node and return it, otherwise the current rootNode.
    if (nodesDepth === 0) {
        return nodes.length > 0 ? nodes[0] : rootNode;
    }
    /**
     * Contiguous filled stack of parent nodes. It get filled in the first descent
     * Indexed by depthi
     */
    const parentNodeStack = new Array(nodesDepth);
    /**
     * Temp stack of left parent nodes, index by depthi.
     * Node leftParentNodeStack[depthi] is a node at d = depthi - 1, such that:
     * ```
     * parentNodeStack[depthi].left = leftParentNodeStack[depthi]
     * ```
     */
    const leftParentNodeStack = new Array(nodesDepth);
    // Ignore first bit "1", then substract 1 to get to the parent
    const depthiRoot = nodesDepth - 1;
    const depthiParent = 0;
    let depthi = depthiRoot;
    let node = rootNode;
    // Insert root node to make the loop below general
    parentNodeStack[depthiRoot] = rootNode;
    // TODO: Iterate to depth 32 to allow using bit ops
    // for (; depthi >= 32; depthi--) {
    //   node = node.left;
    // }
    for (let i = 0; i < indexes.length; i++) {
        const index = indexes[i];
        // Navigate down until parent depth, and store the chain of nodes
        //
        // Starts from latest common depth, so node is the parent node at `depthi`
        // When persisting the next node, store at the `d - 1` since its the child of node at `depthi`
        //
        // Stops at the level above depthiParent. For the re-binding routing below node must be at depthiParent
        for (let d = depthi; d > depthiParent; d--) {
            node = isLeftNode(d, index) ? node.left : node.right;
            parentNodeStack[d - 1] = node;
        }
        depthi = depthiParent;
        // If this is the left node, check first it the next node is on the right
        //
        //   -    If both nodes exist, create new
        //  / \
        // x   x
        //
        //   -    If only the left node exists, rebind left
        //  / \
        // x   -
        //
        //   -    If this is the right node, only the right node exists, rebind right
        //  / \
        // -   x
        // d = 0, mask = 1 << d = 1
        const isLeftLeafNode = (index & 1) !== 1;
        if (isLeftLeafNode) {
            // Next node is the very next to the right of current node
            if (index + 1 === indexes[i + 1]) {
                node = new node_BranchNode(nodes[i], nodes[i + 1]);
                if (hcByLevel != null) {
                    // go with level of dest node (level 0 goes with root node)
                    // in this case dest node is nodesDept - 2, same for below
                    levelAtIndex(hcByLevel, nodesDepth - 1 + hcOffset).push(nodes[i], nodes[i + 1], node);
                }
                // Move pointer one extra forward since node has consumed two nodes
                i++;
            }
            else {
                const oldNode = node;
                node = new node_BranchNode(nodes[i], oldNode.right);
                if (hcByLevel != null) {
                    levelAtIndex(hcByLevel, nodesDepth - 1 + hcOffset).push(nodes[i], oldNode.right, node);
                }
            }
        }
        else {
            const oldNode = node;
            node = new node_BranchNode(oldNode.left, nodes[i]);
            if (hcByLevel != null) {
                levelAtIndex(hcByLevel, nodesDepth - 1 + hcOffset).push(oldNode.left, nodes[i], node);
            }
        }
        // Here `node` is the new BranchNode at depthi `depthiParent`
        // Now climb upwards until finding the common node with the next index
        // For the last iteration, climb to the root at `depthiRoot`
        const isLastIndex = i >= indexes.length - 1;
        const diffDepthi = isLastIndex ? depthiRoot : findDiffDepthi(index, indexes[i + 1]);
        // When climbing up from a left node there are two possible paths
        // 1. Go to the right of the parent: Store left node to rebind latter
        // 2. Go another level up: Will never visit the left node again, so must rebind now
        // 🡼 \     Rebind left only, will never visit this node again
        // 🡽 /\
        //
        //    / 🡽  Rebind left only (same as above)
        // 🡽 /\
        //
        // 🡽 /\ 🡾  Store left node to rebind the entire node when returning
        //
        // 🡼 \     Rebind right with left if exists, will never visit this node again
        //   /\ 🡼
        //
        //    / 🡽  Rebind right with left if exists (same as above)
        //   /\ 🡼
        for (let d = depthiParent + 1; d <= diffDepthi; d++) {
            // If node is on the left, store for latter
            // If node is on the right merge with stored left node
            const depth = nodesDepth - d - 1;
            if (depth < 0) {
                throw Error(`Invalid depth ${depth}, d=${d}, nodesDepth=${nodesDepth}`);
            }
            if (isLeftNode(d, index)) {
                if (isLastIndex || d !== diffDepthi) {
                    // If it's last index, bind with parent since it won't navigate to the right anymore
                    // Also, if still has to move upwards, rebind since the node won't be visited anymore
                    const oldNode = node;
                    node = new node_BranchNode(oldNode, parentNodeStack[d].right);
                    if (hcByLevel != null) {
                        levelAtIndex(hcByLevel, depth + hcOffset).push(oldNode, parentNodeStack[d].right, node);
                    }
                }
                else {
                    // Only store the left node if it's at d = diffDepth
                    leftParentNodeStack[d] = node;
                    node = parentNodeStack[d];
                }
            }
            else {
                const leftNode = leftParentNodeStack[d];
                if (leftNode !== undefined) {
                    const oldNode = node;
                    node = new node_BranchNode(leftNode, oldNode);
                    if (hcByLevel != null) {
                        levelAtIndex(hcByLevel, depth + hcOffset).push(leftNode, oldNode, node);
                    }
                    leftParentNodeStack[d] = undefined;
                }
                else {
                    const oldNode = node;
                    node = new node_BranchNode(parentNodeStack[d].left, oldNode);
                    if (hcByLevel != null) {
                        levelAtIndex(hcByLevel, depth + hcOffset).push(parentNodeStack[d].left, oldNode, node);
                    }
                }
            }
        }
        // Prepare next loop
        // Go to the parent of the depth with diff, to switch branches to the right
        depthi = diffDepthi;
    }
    // Done, return new root node
    return node;
}
/**
 * Fast read-only iteration
 * In-order traversal of nodes at `depth`
 * starting from the `startIndex`-indexed node
 * iterating through `count` nodes
 *
 * **Strategy**
 * 1. Navigate down to parentDepth storing a stack of parents
 * 2. At target level push current node
 * 3. Go up to the first level that navigated left
 * 4. Repeat (1) for next index
 */
function getNodesAtDepth(rootNode, depth, startIndex, count) {
    // Optimized paths for short trees (x20 times faster)
    if (depth === 0) {
        return startIndex === 0 && count > 0 ? [rootNode] : [];
    }
    if (depth === 1) {
        if (count === 0)
            return [];
        if (count === 1) {
            return startIndex === 0 ? [rootNode.left] : [rootNode.right];
        }
        return [rootNode.left, rootNode.right];
    }
    // Ignore first bit "1", then substract 1 to get to the parent
    const depthiRoot = depth - 1;
    const depthiParent = 0;
    let depthi = depthiRoot;
    let node = rootNode;
    // Contiguous filled stack of parent nodes. It get filled in the first descent
    // Indexed by depthi
    const parentNodeStack = new Array(depth);
    const isLeftStack = new Array(depth);
    const nodes = new Array(count);
    // Insert root node to make the loop below general
    parentNodeStack[depthiRoot] = rootNode;
    for (let i = 0; i < count; i++) {
        for (let d = depthi; d >= depthiParent; d--) {
            if (d !== depthi) {
                parentNodeStack[d] = node;
            }
            const isLeft = isLeftNode(d, startIndex + i);
            isLeftStack[d] = isLeft;
            node = isLeft ? node.left : node.right;
        }
        nodes[i] = node;
        // Find the first depth where navigation when left.
        // Store that height and go right from there
        for (let d = depthiParent; d <= depthiRoot; d++) {
            if (isLeftStack[d] === true) {
                depthi = d;
                break;
            }
        }
        node = parentNodeStack[depthi];
    }
    return nodes;
}
/**
 * @see getNodesAtDepth but instead of pushing to an array, it yields
 */
function* iterateNodesAtDepth(rootNode, depth, startIndex, count) {
    const endIndex = startIndex + count;
    // Ignore first bit "1", then substract 1 to get to the parent
    const depthiRoot = depth - 1;
    const depthiParent = 0;
    let depthi = depthiRoot;
    let node = rootNode;
    // Contiguous filled stack of parent nodes. It get filled in the first descent
    // Indexed by depthi
    const parentNodeStack = new Array(depth);
    const isLeftStack = new Array(depth);
    // Insert root node to make the loop below general
    parentNodeStack[depthiRoot] = rootNode;
    for (let index = startIndex; index < endIndex; index++) {
        for (let d = depthi; d >= depthiParent; d--) {
            if (d !== depthi) {
                parentNodeStack[d] = node;
            }
            const isLeft = isLeftNode(d, index);
            isLeftStack[d] = isLeft;
            node = isLeft ? node.left : node.right;
        }
        yield node;
        // Find the first depth where navigation when left.
        // Store that height and go right from there
        for (let d = depthiParent; d <= depthiRoot; d++) {
            if (isLeftStack[d] === true) {
                depthi = d;
                break;
            }
        }
        node = parentNodeStack[depthi];
    }
}
/**
 * Zero's all nodes right of index with constant depth of `nodesDepth`.
 *
 * For example, zero-ing this tree at depth 2 after index 0
 * ```
 *    X              X
 *  X   X    ->    X   0
 * X X X X        X 0 0 0
 * ```
 *
 * Or, zero-ing this tree at depth 3 after index 2
 * ```
 *        X                     X
 *    X       X             X       0
 *  X   X   X   X    ->   X   X   0   0
 * X X X X X X X X       X X X 0 0 0 0 0
 * ```
 *
 * The strategy is to first navigate down to `nodesDepth` and `index` and keep a stack of parents.
 * Then navigate up re-binding:
 * - If navigated to the left rebind with zeroNode()
 * - If navigated to the right rebind with parent.left from the stack
 */
function treeZeroAfterIndex(rootNode, nodesDepth, index) {
    // depth depthi   gindexes   indexes
    // 0     1           1          0
    // 1     0         2   3      0   1
    // 2     -        4 5 6 7    0 1 2 3
    // '10' means, at depth 1, node is at the left
    //
    // For index N check if the bit at position depthi is set to navigate right at depthi
    // ```
    // mask = 1 << depthi
    // goRight = (N & mask) == mask
    // ```
    // Degenerate case where tree is zero after a negative index (-1).
    // All positive indexes are zero, so the entire tree is zero. Return cached zero node as root.
    if (index < 0) {
        return zeroNode_zeroNode(nodesDepth);
    }
    /**
     * Contiguous filled stack of parent nodes. It get filled in the first descent
     * Indexed by depthi
     */
    const parentNodeStack = new Array(nodesDepth);
    // Ignore first bit "1", then substract 1 to get to the parent
    const depthiRoot = nodesDepth - 1;
    const depthiParent = 0;
    let depthi = depthiRoot;
    let node = rootNode;
    // Insert root node to make the loop below general
    parentNodeStack[depthiRoot] = rootNode;
    // Navigate down until parent depth, and store the chain of nodes
    //
    // Stops at the depthiParent level. To rebind below down to `nodesDepth`
    for (let d = depthi; d >= depthiParent; d--) {
        node = isLeftNode(d, index) ? node.left : node.right;
        parentNodeStack[d - 1] = node;
    }
    depthi = depthiParent;
    // Now climb up re-binding with either zero of existing tree.
    for (let d = depthiParent; d <= depthiRoot; d++) {
        if (isLeftNode(d, index)) {
            // If navigated to the left, then all the child nodes of the right node are NOT part of the new tree.
            // So re-bind new `node` with a zeroNode at the current depth.
            node = new node_BranchNode(node, zeroNode_zeroNode(d));
        }
        else {
            // If navigated to the right, then all the child nodes of the left node are part of the new tree.
            // So re-bind new `node` with the existing left node of the parent.
            node = new node_BranchNode(parentNodeStack[d].left, node);
        }
    }
    // Done, return new root node
    return node;
}
const NUMBER_32_MAX = 0xffffffff;
const tree_NUMBER_2_POW_32 = 2 ** 32;
/**
 * depth depthi   gindexes   indexes
 * 0     1           1          0
 * 1     0         2   3      0   1
 * 2     -        4 5 6 7    0 1 2 3
 *
 * **Conditions**:
 * - `from` and `to` must not be equal
 *
 * @param from Index
 * @param to Index
 */
function findDiffDepthi(from, to) {
    if (from === to || from < 0 || to < 0) {
        throw Error(`Expect different positive inputs, from=${from} to=${to}`);
    }
    // 0 -> 0, 1 -> 1, 2 -> 2, 3 -> 2, 4 -> 3
    const numBits0 = Math.ceil(Math.log2(from + 1));
    const numBits1 = Math.ceil(Math.log2(to + 1));
    // these indexes stay in 2 sides of a merkle tree
    if (numBits0 !== numBits1) {
        // must offset by one to match the depthi scale
        return Math.max(numBits0, numBits1) - 1;
    }
    // same number of bits and > 32
    if (numBits0 > 32) {
        const highBits0 = Math.floor(from / tree_NUMBER_2_POW_32) & NUMBER_32_MAX;
        const highBits1 = Math.floor(to / tree_NUMBER_2_POW_32) & NUMBER_32_MAX;
        if (highBits0 === highBits1) {
            // different part is just low bits
            return findDiffDepthi32Bits(from & NUMBER_32_MAX, to & NUMBER_32_MAX);
        }
        // highBits are different, no need to compare low bits
        return 32 + findDiffDepthi32Bits(highBits0, highBits1);
    }
    // same number of bits and <= 32
    return findDiffDepthi32Bits(from, to);
}
/**
 * Returns true if the `index` at `depth` is a left node, false if it is a right node.
 *
 * Supports index up to `Number.MAX_SAFE_INTEGER`.
 * In Eth2 case the biggest tree's index is 2**40 (VALIDATOR_REGISTRY_LIMIT)
 */
function isLeftNode(depthi, index) {
    if (depthi > 31) {
        // Javascript can only do bitwise ops with 32 bit numbers.
        // Shifting left 1 by 32 wraps around and becomes 1.
        // Get the high part of `index` and adjust depthi
        const indexHi = (index / 2 ** 32) >>> 0;
        const mask = 1 << (depthi - 32);
        return (indexHi & mask) !== mask;
    }
    const mask = 1 << depthi;
    return (index & mask) !== mask;
}
/**
 * Similar to findDiffDepthi() but for 32-bit numbers only
 */
function findDiffDepthi32Bits(from, to) {
    const xor = from ^ to;
    if (xor === 0) {
        // this should not happen as checked in `findDiffDepthi`
        // otherwise this function return -1 which is weird for diffi
        throw Error(`Do not support equal value from=${from} to=${to}`);
    }
    // (0,0) -> 0 | (0,1) -> 1 | (0,2) -> 2
    // xor < 0 means the 1st bit of `from` and `to` is diffent, which mean num bits diff 32
    const numBitsDiff = xor < 0 ? 32 : Math.ceil(Math.log2(xor + 1));
    // must offset by one to match the depthi scale
    return numBitsDiff - 1;
}
//# sourceMappingURL=tree.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/persistent-merkle-tree/lib/proof/multi.js



/**
 * Create an multiproof
 *
 * See https://github.com/ethereum/consensus-specs/blob/v1.6.1/ssz/merkle-proofs.md#merkle-multiproofs
 *
 * @param rootNode the root node of the tree
 * @param gindices generalized indices of leaves to include in the proof
 */
function createMultiProof(rootNode, gindices) {
    const tree = new Tree(rootNode);
    const witnessGindices = computeMultiProofBitstrings(gindices.map((gindex) => gindex.toString(2)), false, SortOrder.Decreasing);
    const leafGindices = gindices.slice().sort((a, b) => (a < b ? 1 : -1));
    const leaves = leafGindices.map((gindex) => tree.getRoot(gindex));
    const witnesses = witnessGindices.map((gindex) => tree.getRoot(gindex));
    return [leaves, witnesses, leafGindices];
}
/**
 * Recreate a `Node` given a multiproof
 *
 * See https://github.com/ethereum/consensus-specs/blob/v1.6.1/ssz/merkle-proofs.md#merkle-multiproofs
 *
 * @param leaves leaves of a EF multiproof
 * @param witnesses witnesses of a EF multiproof
 * @param gindices generalized indices of the leaves
 */
function createNodeFromMultiProof(leaves, witnesses, gindices) {
    if (leaves.length !== gindices.length) {
        throw new Error("Leaves length should equal gindices length");
    }
    const leafBitstrings = gindices.map((gindex) => gindex.toString(2));
    const witnessBitstrings = computeMultiProofBitstrings(leafBitstrings, false, SortOrder.Decreasing);
    if (witnessBitstrings.length !== witnesses.length) {
        throw new Error("Witnesses length should equal witnesses gindices length");
    }
    // Algorithm:
    // create an object which tracks key-values for each level
    // pre-load leaves and witnesses into the level object
    // level by level, starting from the bottom,
    // find the sibling, create the parent, store it in the next level up
    // the root is in level 1
    const maxLevel = Math.max(leafBitstrings[0]?.length ?? 0, witnessBitstrings[0]?.length ?? 0);
    const levels = Object.fromEntries(Array.from({ length: maxLevel }, (_, i) => [i + 1, {}]));
    // preload leaves and witnesses
    for (let i = 0; i < leafBitstrings.length; i++) {
        const leafBitstring = leafBitstrings[i];
        const leaf = leaves[i];
        levels[leafBitstring.length][leafBitstring] = LeafNode.fromRoot(leaf);
    }
    for (let i = 0; i < witnessBitstrings.length; i++) {
        const witnessBitstring = witnessBitstrings[i];
        const witness = witnesses[i];
        levels[witnessBitstring.length][witnessBitstring] = LeafNode.fromRoot(witness);
    }
    for (let i = maxLevel; i > 1; i--) {
        const level = levels[i];
        const parentLevel = levels[i - 1];
        for (const bitstring of Object.keys(level)) {
            const node = level[bitstring];
            // if the node doesn't exist, we've already processed its sibling
            if (!node) {
                continue;
            }
            const isLeft = bitstring.at(-1) === "0";
            const parentBitstring = bitstring.substring(0, bitstring.length - 1);
            const siblingBitstring = parentBitstring + (isLeft ? "1" : "0");
            const siblingNode = level[siblingBitstring];
            if (!siblingNode) {
                throw new Error(`Sibling not found: ${siblingBitstring}`);
            }
            // store the parent node
            const parentNode = isLeft ? new node_BranchNode(node, siblingNode) : new node_BranchNode(siblingNode, node);
            parentLevel[parentBitstring] = parentNode;
            // delete the used nodes
            delete level[bitstring];
            delete level[siblingBitstring];
        }
    }
    const root = levels[1]["1"];
    if (!root) {
        throw new Error("Internal consistency error: no root found");
    }
    return root;
}
//# sourceMappingURL=multi.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/persistent-merkle-tree/lib/proof/treeOffset.js


/**
 * Compute offsets and leaves of a tree-offset proof
 *
 * Recursive function
 *
 * See https://github.com/protolambda/eth-merkle-trees/blob/master/tree_offsets.md
 * @param node current node in the tree
 * @param gindex current generalized index in the tree
 * @param proofGindices generalized indices to left include in the proof - must be sorted in-order according to the tree
 */
function nodeToTreeOffsetProof(node, gindex, proofGindices) {
    if (!proofGindices.length || !proofGindices[0].startsWith(gindex)) {
        // there are no proof indices left OR the current subtree contains no remaining proof indices
        return [[], []];
    }
    if (gindex === proofGindices[0]) {
        // the current node is at the next proof index
        proofGindices.shift();
        return [[], [node.root]];
    }
    // recursively compute offsets, leaves for the left and right subtree
    const [leftOffsets, leftLeaves] = nodeToTreeOffsetProof(node.left, `${gindex}0`, proofGindices);
    const [rightOffsets, rightLeaves] = nodeToTreeOffsetProof(node.right, `${gindex}1`, proofGindices);
    // the offset prepended to the list is # of leaves in the left subtree
    const pivot = leftLeaves.length;
    return [[pivot].concat(leftOffsets, rightOffsets), leftLeaves.concat(rightLeaves)];
}
/**
 * Recreate a `Node` given offsets and leaves of a tree-offset proof
 *
 * Recursive definition
 *
 * See https://github.com/protolambda/eth-merkle-trees/blob/master/tree_offsets.md
 */
function treeOffsetProofToNode(offsets, leaves) {
    if (!leaves.length)
        throw new Error("Proof must contain gt 0 leaves");
    if (leaves.length === 1)
        return LeafNode.fromRoot(leaves[0]);
    // the offset popped from the list is the # of leaves in the left subtree
    const pivot = offsets[0];
    return new node_BranchNode(treeOffsetProofToNode(offsets.slice(1, pivot), leaves.slice(0, pivot)), treeOffsetProofToNode(offsets.slice(pivot), leaves.slice(pivot)));
}
/**
 * Create a tree-offset proof
 *
 * @param rootNode the root node of the tree
 * @param gindices generalized indices to include in the proof
 */
function createTreeOffsetProof(rootNode, gindices) {
    return nodeToTreeOffsetProof(rootNode, "1", computeMultiProofBitstrings(gindices.map((g) => g.toString(2))));
}
/**
 * Recreate a `Node` given a tree-offset proof
 *
 * @param offsets offsets of a tree-offset proof
 * @param leaves leaves of a tree-offset proof
 */
function createNodeFromTreeOffsetProof(offsets, leaves) {
    // TODO validation
    return treeOffsetProofToNode(offsets, leaves);
}
function treeOffset_computeTreeOffsetProofSerializedLength(offsets, leaves) {
    // add 1 for # of leaves
    return (offsets.length + 1) * 2 + leaves.length * 32;
}
// Serialized tree offset proof structure:
// # of leaves - 2 bytes
// offsets - 2 bytes each
// leaves - 32 bytes each
function treeOffset_serializeTreeOffsetProof(output, byteOffset, offsets, leaves) {
    const writer = new DataView(output.buffer, output.byteOffset, output.byteLength);
    // set # of leaves
    writer.setUint16(byteOffset, leaves.length, true);
    // set offsets
    const offsetsStartIndex = byteOffset + 2;
    for (let i = 0; i < offsets.length; i++) {
        writer.setUint16(i * 2 + offsetsStartIndex, offsets[i], true);
    }
    // set leaves
    const leavesStartIndex = offsetsStartIndex + offsets.length * 2;
    for (let i = 0; i < leaves.length; i++) {
        output.set(leaves[i], i * 32 + leavesStartIndex);
    }
}
function treeOffset_deserializeTreeOffsetProof(data, byteOffset) {
    const reader = new DataView(data.buffer, data.byteOffset, data.byteLength);
    // get # of leaves
    const leafCount = reader.getUint16(byteOffset, true);
    if (data.length < (leafCount - 1) * 2 + leafCount * 32) {
        throw new Error("Unable to deserialize tree offset proof: not enough bytes");
    }
    // get offsets
    const offsetsStartIndex = byteOffset + 2;
    const offsets = Array.from({ length: leafCount - 1 }, (_, i) => reader.getUint16(i * 2 + offsetsStartIndex, true));
    // get leaves
    const leavesStartIndex = offsetsStartIndex + offsets.length * 2;
    const leaves = Array.from({ length: leafCount }, (_, i) => data.subarray(i * 32 + leavesStartIndex, (i + 1) * 32 + leavesStartIndex));
    return [offsets, leaves];
}
//# sourceMappingURL=treeOffset.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/persistent-merkle-tree/lib/proof/index.js





var ProofType;
(function (ProofType) {
    ProofType["single"] = "single";
    ProofType["treeOffset"] = "treeOffset";
    ProofType["multi"] = "multi";
    ProofType["compactMulti"] = "compactMulti";
})(ProofType || (ProofType = {}));
/**
 * Serialized proofs are prepended with a single byte, denoting their type
 */
const ProofTypeSerialized = [
    ProofType.single, // 0
    ProofType.treeOffset, // 1
    ProofType.multi, // 2
    ProofType.compactMulti, // 3
];
function createProof(rootNode, input) {
    switch (input.type) {
        case ProofType.single: {
            const [leaf, witnesses] = createSingleProof(rootNode, input.gindex);
            return {
                type: ProofType.single,
                gindex: input.gindex,
                leaf,
                witnesses,
            };
        }
        case ProofType.treeOffset: {
            const [offsets, leaves] = createTreeOffsetProof(rootNode, input.gindices);
            return {
                type: ProofType.treeOffset,
                offsets,
                leaves,
            };
        }
        case ProofType.multi: {
            const [leaves, witnesses, gindices] = createMultiProof(rootNode, input.gindices);
            return {
                type: ProofType.multi,
                leaves,
                witnesses,
                gindices,
            };
        }
        case ProofType.compactMulti: {
            const leaves = createCompactMultiProof(rootNode, input.descriptor);
            return {
                type: ProofType.compactMulti,
                leaves,
                descriptor: input.descriptor,
            };
        }
        default:
            throw new Error("Invalid proof type");
    }
}
function createNodeFromProof(proof) {
    switch (proof.type) {
        case ProofType.single:
            return createNodeFromSingleProof(proof.gindex, proof.leaf, proof.witnesses);
        case ProofType.treeOffset:
            return createNodeFromTreeOffsetProof(proof.offsets, proof.leaves);
        case ProofType.multi:
            return createNodeFromMultiProof(proof.leaves, proof.witnesses, proof.gindices);
        case ProofType.compactMulti:
            return createNodeFromCompactMultiProof(proof.leaves, proof.descriptor);
        default:
            throw new Error("Invalid proof type");
    }
}
function serializeProof(proof) {
    switch (proof.type) {
        case ProofType.single:
        case ProofType.multi:
            throw new Error("Not implemented");
        case ProofType.treeOffset: {
            const output = new Uint8Array(1 + computeTreeOffsetProofSerializedLength(proof.offsets, proof.leaves));
            output[0] = ProofTypeSerialized.indexOf(ProofType.treeOffset);
            serializeTreeOffsetProof(output, 1, proof.offsets, proof.leaves);
            return output;
        }
        default:
            throw new Error("Invalid proof type");
    }
}
function deserializeProof(data) {
    const proofType = ProofTypeSerialized[data[0]];
    if (!proofType) {
        throw new Error("Invalid proof type");
    }
    switch (proofType) {
        case ProofType.single:
        case ProofType.multi:
            throw new Error("Not implemented");
        case ProofType.treeOffset: {
            const [offsets, leaves] = deserializeTreeOffsetProof(data, 1);
            return {
                type: ProofType.treeOffset,
                offsets,
                leaves,
            };
        }
        default:
            throw new Error("Invalid proof type");
    }
}
//# sourceMappingURL=index.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/persistent-merkle-tree/lib/snapshot.js




/**
 * Given a tree, return a snapshot of the tree with the root, finalized nodes, and count.
 * Tree could be full tree, or partial tree. See https://github.com/ChainSafe/ssz/issues/293
 */
function toSnapshot(rootNode, depth, count) {
    if (count < 0) {
        throw new Error(`Expect count to be non-negative, got ${count}`);
    }
    const finalizedGindices = count > 0 ? indexToFinalizedGindices(depth, count - 1) : [];
    const finalized = finalizedGindices.map((gindex) => getNode(rootNode, gindex).root);
    return {
        finalized,
        count,
    };
}
/**
 * Given a snapshot, return root node of a tree.
 * See https://github.com/ChainSafe/ssz/issues/293
 */
function fromSnapshot(snapshot, depth) {
    const tree = new Tree(zeroNode_zeroNode(depth));
    const { count, finalized } = snapshot;
    if (count < 0) {
        throw new Error(`Expect count to be non-negative, got ${count}`);
    }
    const finalizedGindices = count > 0 ? indexToFinalizedGindices(depth, count - 1) : [];
    if (finalizedGindices.length !== finalized.length) {
        throw new Error(`Expected ${finalizedGindices.length} finalized gindices, got ${finalized.length}`);
    }
    for (const [i, gindex] of finalizedGindices.entries()) {
        const node = LeafNode.fromRoot(finalized[i]);
        tree.setNode(gindex, node);
    }
    return tree.rootNode;
}
/**
 * A finalized gindex means that the gindex is at the root of a subtree of the tree where there is no ZERO_NODE belong to it.
 * Given a list of depth `depth` and an index `index`, return a list of finalized gindexes.
 */
function indexToFinalizedGindices(depth, index) {
    if (index < 0 || depth < 0) {
        throw new Error(`Expect index and depth to be non-negative, got ${index} and ${depth}`);
    }
    // given this tree with depth 3 and index 6
    //        X
    //    X       X
    //  X   X   X   0
    // X X X X X X 0 0
    // we'll extract the root 4 left most nodes, then root node of the next 2 nodes
    // need to track the offset at each level to compute gindex of each root node
    const offsetByDepth = Array.from({ length: depth + 1 }, () => 0);
    // count starts with 1
    let count = index + 1;
    const result = [];
    while (count > 0) {
        const prevLog2 = Math.floor(Math.log2(count));
        const prevPowerOf2 = 2 ** prevLog2;
        const depthFromRoot = depth - prevLog2;
        const finalizedGindex = toGindex(depthFromRoot, BigInt(offsetByDepth[depthFromRoot]));
        result.push(finalizedGindex);
        for (let i = 0; i <= prevLog2; i++) {
            offsetByDepth[depthFromRoot + i] += Math.pow(2, i);
        }
        count -= prevPowerOf2;
    }
    return result;
}
//# sourceMappingURL=snapshot.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/persistent-merkle-tree/lib/index.js











//# sourceMappingURL=index.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/util/byteArray.js
// Caching this info costs about ~1000 bytes and speeds up toHexString() by x6
const hexByByte = new Array(256);
/** Wrapper to select Uint8Array.slice or Uint8Array.subarray */
function slice(data, start, end, reuseBytes) {
    // Buffer.prototype.slice does not copy memory, force use Uint8Array.prototype.slice https://github.com/nodejs/node/issues/28087
    // - Uint8Array.prototype.slice: Copy memory, safe to mutate
    // - Buffer.prototype.slice: Does NOT copy memory, mutation affects both views
    // We could ensure that all Buffer instances are converted to Uint8Array before calling value_deserializeFromBytes
    // However doing that in a browser friendly way is not easy. Downstream code uses `Uint8Array.prototype.slice.call`
    // to ensure Buffer.prototype.slice is never used. Unit tests also test non-mutability.
    return reuseBytes
        ? Uint8Array.prototype.subarray.call(data, start, end)
        : Uint8Array.prototype.slice.call(data, start, end);
}
function toHexString(bytes) {
    let hex = "0x";
    for (const byte of bytes) {
        if (!hexByByte[byte]) {
            hexByByte[byte] = byte < 16 ? `0${byte.toString(16)}` : byte.toString(16);
        }
        hex += hexByByte[byte];
    }
    return hex;
}
function hexCharCodeToNibble(code) {
    if (code >= 48 && code <= 57)
        return code - 48; // 0-9
    if (code >= 97 && code <= 102)
        return code - 87; // a-f
    if (code >= 65 && code <= 70)
        return code - 55; // A-F
    throw new Error(`hex string contains non-hex character code ${code}`);
}
function fromHexString(hex) {
    if (typeof hex !== "string") {
        throw new Error(`hex argument type ${typeof hex} must be of type string`);
    }
    if (hex.startsWith("0x")) {
        hex = hex.slice(2);
    }
    if (hex.length % 2 !== 0) {
        throw new Error(`hex string length ${hex.length} must be multiple of 2`);
    }
    const byteLen = hex.length / 2;
    const bytes = new Uint8Array(byteLen);
    for (let i = 0; i < byteLen; i++) {
        // parseInt() silently ignores invalid characters: parseInt("zz", 16) is NaN,
        // which becomes 0 when stored into a Uint8Array, and parseInt("1g", 16) is 1,
        // keeping only the valid digit. Check each character while decoding instead
        // of a separate validation pass, and reject non-hex input rather than
        // decoding it as zero bytes.
        const high = hexCharCodeToNibble(hex.charCodeAt(i * 2));
        const low = hexCharCodeToNibble(hex.charCodeAt(i * 2 + 1));
        bytes[i] = (high << 4) | low;
    }
    return bytes;
}
function byteArrayEquals(a, b) {
    if (a.length !== b.length) {
        return false;
    }
    for (let i = 0; i < a.length; i++) {
        if (a[i] !== b[i])
            return false;
    }
    return true;
}
//# sourceMappingURL=byteArray.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/util/merkleize.js


/** Dedicated property to cache hashTreeRoot of immutable CompositeType values */
const symbolCachedPermanentRoot = Symbol("ssz_cached_permanent_root");
/**
 * Cache a root for a ValueWithCachedPermanentRoot instance
 * - if safeCache is true and output is 32 bytes and offset is 0, use output directly
 * - if safeCache, use output subarray
 * - otherwise, need to clone the root at output offset
 */
function cacheRoot(value, output, offset, safeCache) {
    const cachedRoot = safeCache && output.length === 32 && offset === 0
        ? output
        : safeCache
            ? output.subarray(offset, offset + 32)
            : // Buffer.prototype.slice does not copy memory, Enforce Uint8Array usage https://github.com/nodejs/node/issues/28087
                Uint8Array.prototype.slice.call(output, offset, offset + 32);
    value[symbolCachedPermanentRoot] = cachedRoot;
}
function hash64(bytes32A, bytes32B) {
    return hasher_hasher.digest64(bytes32A, bytes32B);
}
function merkleize(chunks, padFor) {
    const layerCount = bitLength(nextPowerOf2(padFor) - 1);
    if (chunks.length === 0) {
        return zeroHash(layerCount);
    }
    let chunkCount = chunks.length;
    // Instead of pushing on all padding zero chunks at the leaf level
    // we push on zero hash chunks at the highest possible level to avoid over-hashing
    for (let l = 0; l < layerCount; l++) {
        const padCount = chunkCount % 2;
        const paddedChunkCount = chunkCount + padCount;
        // if the chunks.length is odd
        // we need to push on the zero-hash of that level to merkleize that level
        for (let i = 0; i < padCount; i++) {
            chunks[chunkCount + i] = zeroHash(l);
        }
        for (let i = 0; i < paddedChunkCount; i += 2) {
            chunks[i / 2] = hash64(chunks[i], chunks[i + 1]);
        }
        chunkCount = paddedChunkCount / 2;
    }
    return chunks[0];
}
/** @ignore */
function mixInLength(root, length) {
    const lengthBuf = Buffer.alloc(32);
    lengthBuf.writeUIntLE(length, 0, 6);
    return hash64(root, lengthBuf);
}
// x2 faster than bitLengthStr() which uses Number.toString(2)
function bitLength(i) {
    if (i === 0) {
        return 0;
    }
    return Math.floor(Math.log2(i)) + 1;
}
/**
 * Given maxChunkCount return the chunkDepth
 * ```
 * n: [0,1,2,3,4,5,6,7,8,9]
 * d: [0,0,1,2,2,3,3,3,3,4]
 * ```
 */
function maxChunksToDepth(n) {
    if (n === 0)
        return 0;
    return Math.ceil(Math.log2(n));
}
/** @ignore */
function nextPowerOf2(n) {
    return n <= 0 ? 1 : Math.pow(2, bitLength(n - 1));
}
//# sourceMappingURL=merkleize.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/util/named.js
function namedClass(superClass, className) {
    return new Function("superClass", `return class ${className} extends superClass {}`)(superClass);
}
//# sourceMappingURL=named.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/value/bitArray.js
/** Globally cache this information. @see getUint8ByteToBitBooleanArray */
const uint8ByteToBitBooleanArrays = new Array(256);
/**
 * BitArray may be represented as an array of bits or compressed into an array of bytes.
 *
 * **Array of bits**:
 * Require 8.87 bytes per bit, so for 512 bits = 4500 bytes.
 * Are 'faster' to iterate with native tooling but are as fast as array of bytes with precomputed caches.
 *
 * **Array of bytes**:
 * Require an average cost of Uint8Array in JS = 220 bytes for 32 bytes, so for 512 bits = 220 bytes.
 * With precomputed boolean arrays per bytes value are as fast to iterate as an array of bits above.
 *
 * This BitArray implementation will represent data as a Uint8Array since it's very cheap to deserialize and can be as
 * fast to iterate as a native array of booleans, precomputing boolean arrays (total memory cost of 16000 bytes).
 */
class BitArray {
    uint8Array;
    bitLen;
    constructor(
    /** Underlying BitArray Uint8Array data */
    uint8Array, 
    /** Immutable bitLen of this BitArray */
    bitLen) {
        this.uint8Array = uint8Array;
        this.bitLen = bitLen;
        if (uint8Array.length !== Math.ceil(bitLen / 8)) {
            throw Error("BitArray uint8Array length does not match bitLen");
        }
    }
    /** Returns a zero'ed BitArray of `bitLen` */
    static fromBitLen(bitLen) {
        return new BitArray(new Uint8Array(Math.ceil(bitLen / 8)), bitLen);
    }
    /** Returns a BitArray of `bitLen` with a single bit set to true at position `bitIndex` */
    static fromSingleBit(bitLen, bitIndex) {
        const bitArray = BitArray.fromBitLen(bitLen);
        bitArray.set(bitIndex, true);
        return bitArray;
    }
    /** Returns a BitArray from an array of booleans representation */
    static fromBoolArray(bitBoolArr) {
        const bitArray = BitArray.fromBitLen(bitBoolArr.length);
        for (let i = 0; i < bitBoolArr.length; i++) {
            if (bitBoolArr[i] === true) {
                bitArray.set(i, true);
            }
        }
        return bitArray;
    }
    clone() {
        // TODO: Benchmark if Uint8Array.slice(0) is the fastest way to copy data here
        // Buffer.prototype.slice does not copy memory, Enforce Uint8Array usage https://github.com/nodejs/node/issues/28087
        return new BitArray(Uint8Array.prototype.slice.call(this.uint8Array, 0), this.bitLen);
    }
    /**
     * Get bit value at index `bitIndex`
     */
    get(bitIndex) {
        const byteIdx = Math.floor(bitIndex / 8);
        const bitInBit = bitIndex % 8;
        const mask = 1 << bitInBit;
        return (this.uint8Array[byteIdx] & mask) === mask;
    }
    /**
     * Set bit value at index `bitIndex`
     */
    set(bitIndex, bit) {
        if (bitIndex >= this.bitLen) {
            throw Error(`BitArray set bitIndex ${bitIndex} beyond bitLen ${this.bitLen}`);
        }
        const byteIdx = Math.floor(bitIndex / 8);
        const bitInBit = bitIndex % 8;
        const mask = 1 << bitInBit;
        let byte = this.uint8Array[byteIdx];
        if (bit) {
            // For bit in byte, 1,0 OR 1 = 1
            // byte 100110
            // mask 010000
            // res  110110
            byte |= mask;
            this.uint8Array[byteIdx] = byte;
        }
        else {
            // For bit in byte, 1,0 OR 1 = 0
            if ((byte & mask) === mask) {
                // byte 110110
                // mask 010000
                // res  100110
                byte ^= mask;
                this.uint8Array[byteIdx] = byte;
            }
            else {
                // Ok, bit is already 0
            }
        }
    }
    /** Merge two BitArray bitfields with OR. Must have the same bitLen */
    mergeOrWith(bitArray2) {
        if (bitArray2.bitLen !== this.bitLen) {
            throw Error("Must merge BitArrays of same bitLen");
        }
        // Merge bitFields
        for (let i = 0; i < this.uint8Array.length; i++) {
            this.uint8Array[i] = this.uint8Array[i] | bitArray2.uint8Array[i];
        }
    }
    /**
     * Returns an array with the indexes which have a bit set to true
     */
    intersectValues(values) {
        const yes = [];
        if (values.length !== this.bitLen) {
            throw Error(`Must not intersect values of length ${values.length} != bitLen ${this.bitLen}`);
        }
        const fullByteLen = Math.floor(this.bitLen / 8);
        const remainderBits = this.bitLen % 8;
        // Iterate over each byte of bits
        const bytes = this.uint8Array;
        for (let iByte = 0; iByte < fullByteLen; iByte++) {
            // Get the precomputed boolean array for this byte
            const booleansInByte = getUint8ByteToBitBooleanArray(bytes[iByte]);
            // For each bit in the byte check participation and add to indexesSelected array
            for (let iBit = 0; iBit < 8; iBit++) {
                if (booleansInByte[iBit]) {
                    yes.push(values[iByte * 8 + iBit]);
                }
            }
        }
        if (remainderBits > 0) {
            // Get the precomputed boolean array for this byte
            const booleansInByte = getUint8ByteToBitBooleanArray(bytes[fullByteLen]);
            // For each bit in the byte check participation and add to indexesSelected array
            for (let iBit = 0; iBit < remainderBits; iBit++) {
                if (booleansInByte[iBit]) {
                    yes.push(values[fullByteLen * 8 + iBit]);
                }
            }
        }
        return yes;
    }
    /**
     * Returns the positions of all bits that are set to true
     */
    getTrueBitIndexes() {
        const indexes = [];
        // Iterate over each byte of bits
        const bytes = this.uint8Array;
        for (let iByte = 0, byteLen = bytes.length; iByte < byteLen; iByte++) {
            // Get the precomputed boolean array for this byte
            const booleansInByte = getUint8ByteToBitBooleanArray(bytes[iByte]);
            // For each bit in the byte check participation and add to indexesSelected array
            for (let iBit = 0; iBit < 8; iBit++) {
                if (booleansInByte[iBit]) {
                    indexes.push(iByte * 8 + iBit);
                }
            }
        }
        return indexes;
    }
    /**
     * Return the position of a single bit set.
     * @returns
     *  - number: if there's a single bit set, the number it the single bit set position
     *  - null: if ERROR_MORE_THAN_ONE_BIT_SET or ERROR_NO_BIT_SET
     */
    getSingleTrueBit() {
        let index = null;
        const bytes = this.uint8Array;
        // Iterate over each byte of bits
        for (let iByte = 0, byteLen = bytes.length; iByte < byteLen; iByte++) {
            // If it's exactly zero, there won't be any indexes, continue early
            if (bytes[iByte] === 0) {
                continue;
            }
            // Get the precomputed boolean array for this byte
            const booleansInByte = getUint8ByteToBitBooleanArray(bytes[iByte]);
            // For each bit in the byte check participation and add to indexesSelected array
            for (let iBit = 0; iBit < 8; iBit++) {
                if (booleansInByte[iBit] === true) {
                    if (index !== null) {
                        // ERROR_MORE_THAN_ONE_BIT_SET
                        return null;
                    }
                    index = iByte * 8 + iBit;
                }
            }
        }
        // ERROR_NO_BIT_SET
        if (index === null)
            return null;
        return index;
    }
    toBoolArray() {
        const bitBoolArr = new Array(this.bitLen);
        for (let i = 0; i < this.bitLen; i++) {
            bitBoolArr[i] = this.get(i);
        }
        return bitBoolArr;
    }
}
/**
 * Given a byte (0 -> 255), return a Array of boolean with length = 8, big endian.
 * Ex: 1 => [true false false false false false false false]
 *     5 => [true false true false false fase false false]
 */
function getUint8ByteToBitBooleanArray(byte) {
    if (!uint8ByteToBitBooleanArrays[byte]) {
        uint8ByteToBitBooleanArrays[byte] = computeUint8ByteToBitBooleanArray(byte);
    }
    return uint8ByteToBitBooleanArrays[byte];
}
/** @see getUint8ByteToBitBooleanArray */
function computeUint8ByteToBitBooleanArray(byte) {
    // this returns little endian
    const binaryStr = byte.toString(2);
    const binaryLength = binaryStr.length;
    const bits = new Array(8);
    for (let i = 0; i < 8; i++) {
        bits[i] =
            i < binaryLength
                ? //
                    binaryStr[binaryLength - i - 1] === "1"
                : false;
    }
    return bits;
}
//# sourceMappingURL=bitArray.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/type/abstract.js
/**
 * An SSZ type provides the following operations:
 * - Serialization from/to bytes to either a value or a tree
 * - Merkelization to compute the hashTreeRoot of both a value and a tree
 * - Proof creation from trees
 * - Create a View and a ViewDU instance from a tree
 * - Manipulate views
 */
class Type {
    /** INTERNAL METHOD: Merkleize value to tree */
    value_toTree(value) {
        // TODO: Un-performant path but useful for prototyping. Overwrite in Type if performance is important
        const uint8Array = new Uint8Array(this.value_serializedSize(value));
        const dataView = new DataView(uint8Array.buffer, uint8Array.byteOffset, uint8Array.byteLength);
        this.value_serializeToBytes({ uint8Array, dataView }, 0, value);
        return this.tree_deserializeFromBytes({ uint8Array, dataView }, 0, uint8Array.length);
    }
    /** INTERNAL METHOD: Un-merkleize tree to value */
    tree_toValue(node) {
        // TODO: Un-performant path but useful for prototyping. Overwrite in Type if performance is important
        const uint8Array = new Uint8Array(this.tree_serializedSize(node));
        const dataView = new DataView(uint8Array.buffer, uint8Array.byteOffset, uint8Array.byteLength);
        this.tree_serializeToBytes({ uint8Array, dataView }, 0, node);
        return this.value_deserializeFromBytes({ uint8Array, dataView }, 0, uint8Array.length);
    }
    /** Serialize a value to binary data */
    serialize(value) {
        const uint8Array = new Uint8Array(this.value_serializedSize(value));
        const dataView = new DataView(uint8Array.buffer, uint8Array.byteOffset, uint8Array.byteLength);
        this.value_serializeToBytes({ uint8Array, dataView }, 0, value);
        return uint8Array;
    }
    /** Deserialize binary data to value */
    deserialize(uint8Array, opts) {
        const dataView = new DataView(uint8Array.buffer, uint8Array.byteOffset, uint8Array.byteLength);
        return this.value_deserializeFromBytes({ uint8Array, dataView }, 0, uint8Array.length, opts?.reuseBytes);
    }
}
//# sourceMappingURL=abstract.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/type/basic.js

/**
 * Represents a basic type as defined in the spec:
 * https://github.com/ethereum/consensus-specs/blob/v1.6.1/ssz/simple-serialize.md#basic-types
 */
class BasicType extends Type {
    isBasic = true;
    // Basic types merkleize to exactly one chunk, thus depth of 0
    depth = 0;
    // Basic types merkleize to exactly one chunk
    maxChunkCount = 1;
    value_serializedSize() {
        return this.byteLength;
    }
    tree_serializedSize() {
        return this.byteLength;
    }
    assertValidSize(size) {
        if (size !== this.byteLength) {
            throw Error(`BasicType invalid size ${size} expected ${this.byteLength}`);
        }
    }
    hashTreeRoot(value) {
        const root = new Uint8Array(32);
        this.hashTreeRootInto(value, root, 0);
        return root;
    }
    hashTreeRootInto(value, output, offset) {
        const uint8Array = output.subarray(offset, offset + 32);
        // output could have preallocated data, some types may not fill the whole 32 bytes
        uint8Array.fill(0);
        const dataView = new DataView(uint8Array.buffer, uint8Array.byteOffset, uint8Array.byteLength);
        this.value_serializeToBytes({ uint8Array, dataView }, 0, value);
    }
    clone(value) {
        // All basic types are represented by primitive Javascript types, don't require clone
        return value;
    }
    equals(a, b) {
        // All basic types are represented by primitive Javascript types, the operator === is sufficient
        return a === b;
    }
}
function isBasicType(type) {
    return type.isBasic;
}
//# sourceMappingURL=basic.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/type/boolean.js



/**
 * Boolean: True or False
 * - Notation: `boolean`
 */
class BooleanType extends BasicType {
    typeName;
    byteLength = 1;
    itemsPerChunk = 32;
    fixedSize = 1;
    minSize = 1;
    maxSize = 1;
    constructor(opts) {
        super();
        this.typeName = opts?.typeName ?? "boolean";
    }
    static named(opts) {
        return new (namedClass(BooleanType, opts.typeName))(opts);
    }
    defaultValue() {
        return false;
    }
    // Serialization + deserialization
    value_serializeToBytes(output, offset, value) {
        output.uint8Array[offset] = value ? 1 : 0;
        return offset + 1;
    }
    value_deserializeFromBytes(data, start, end) {
        this.assertValidSize(end - start);
        switch (data.uint8Array[start]) {
            case 1:
                return true;
            case 0:
                return false;
            default:
                throw new Error(`Boolean: invalid value: ${data.uint8Array[start]}`);
        }
    }
    tree_serializeToBytes(output, offset, node) {
        // TODO: Assumes LeafNode has 4 byte uints are primary unit
        output.uint8Array[offset] = node.getUint(4, 0);
        return offset + 1;
    }
    tree_deserializeFromBytes(data, start, end) {
        this.assertValidSize(end - start);
        const value = data.uint8Array[start];
        if (value > 1) {
            throw Error(`Boolean: invalid value ${value}`);
        }
        return LeafNode.fromUint32(value);
    }
    // Fast tree opts
    tree_getFromNode(leafNode) {
        return leafNode.getUint(4, 0) === 1;
    }
    tree_setToNode(leafNode, value) {
        leafNode.setUint(4, 0, value ? 1 : 0);
    }
    tree_getFromPackedNode(leafNode, index) {
        const offsetBytes = index % this.itemsPerChunk;
        return leafNode.getUint(1, offsetBytes) !== 0;
    }
    tree_setToPackedNode(leafNode, index, value) {
        const offsetBytes = index % this.itemsPerChunk;
        leafNode.setUint(1, offsetBytes, value ? 1 : 0);
    }
    // JSON
    fromJson(json) {
        if (typeof json !== "boolean") {
            throw Error(`JSON invalid type ${typeof json} expected boolean`);
        }
        return json;
    }
    toJson(value) {
        return value;
    }
}
//# sourceMappingURL=boolean.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/type/arrayBasic.js


// There's a matrix of Array-ish types that require a combination of this functions.
// Regular class extends syntax doesn't work because it can only extend a single class.
//
// Type of array: List, Vector. Changes length property
// Type of element: Basic, Composite. Changes merkelization if packing or not.
// If Composite: Fixed len, Variable len. Changes the serialization requiring offsets.
/**
 * SSZ Lists (variable-length arrays) include the length of the list in the tree
 * This length is always in the same index in the tree
 * ```
 *   1
 *  / \
 * 2   3 // <-here
 * ```
 */
function getLengthFromRootNode(node) {
    // Length is represented as a Uint32 at the start of the chunk:
    // 4 = 4 bytes in Uint32
    // 0 = 0 offset bytes in Node's data
    return node.right.getUint(4, 0);
}
function getChunksNodeFromRootNode(node) {
    return node.left;
}
function addLengthNode(chunksNode, length) {
    return new node_BranchNode(chunksNode, LeafNode.fromUint32(length));
}
function setChunksNode(rootNode, chunksNode, newLength, hcOffset = 0, hcByLevel = null) {
    const lengthNode = newLength !== null
        ? // If newLength is set, create a new node for length
            LeafNode.fromUint32(newLength)
        : // else re-use existing node
            rootNode.right;
    const branchNode = new node_BranchNode(chunksNode, lengthNode);
    if (hcByLevel !== null) {
        levelAtIndex(hcByLevel, hcOffset).push(chunksNode, lengthNode, branchNode);
    }
    return branchNode;
}
/**
 * @param length In List length = value.length, Vector length = fixed value
 */
function value_serializeToBytesArrayBasic(elementType, length, output, offset, value) {
    const elSize = elementType.byteLength;
    for (let i = 0; i < length; i++) {
        elementType.value_serializeToBytes(output, offset + i * elSize, value[i]);
    }
    return offset + length * elSize;
}
function value_deserializeFromBytesArrayBasic(elementType, data, start, end, arrayProps) {
    const elSize = elementType.byteLength;
    // Vector + List length validation
    const length = (end - start) / elSize;
    assertValidArrayLength(length, arrayProps, true);
    const values = new Array(length);
    for (let i = 0; i < length; i++) {
        // TODO: If faster, consider skipping size check for uint types
        values[i] = elementType.value_deserializeFromBytes(data, start + i * elSize, start + (i + 1) * elSize);
    }
    return values;
}
/**
 * @param length In List length = value.length, Vector length = fixed value
 */
function tree_serializeToBytesArrayBasic(elementType, length, depth, output, offset, node, cachedNodes = null) {
    const size = elementType.byteLength * length;
    const chunkCount = Math.ceil(size / 32);
    const nodes = cachedNodes ?? getNodesAtDepth(node, depth, 0, chunkCount);
    packedNodeRootsToBytes(output.dataView, offset, size, nodes);
    return offset + size;
}
/**
 * Boolean is the only basic type with byte values that are invalid SSZ. Packed chunks store element bytes as they
 * are, so these must be rejected before the bytes become leaves.
 */
function assertValidPackedElements(elementType, data, start, end) {
    if (elementType instanceof BooleanType) {
        for (let i = start; i < end; i++) {
            if (data.uint8Array[i] > 1) {
                throw Error(`Boolean: invalid value ${data.uint8Array[i]}`);
            }
        }
    }
}
// List of basic elements will pack them in merkelized form
function tree_deserializeFromBytesArrayBasic(elementType, chunkDepth, data, start, end, arrayProps) {
    // Vector + List length validation
    const length = (end - start) / elementType.byteLength;
    assertValidArrayLength(length, arrayProps, true);
    assertValidPackedElements(elementType, data, start, end);
    // Abstract converting data to LeafNode to allow for custom data representation, such as the hashObject
    const chunksNode = packedRootsBytesToNode(chunkDepth, data.dataView, start, end);
    if (arrayProps.isList) {
        return addLengthNode(chunksNode, length);
    }
    return chunksNode;
}
/**
 * @param length In List length = undefined, Vector length = fixed value
 */
function value_fromJsonArray(elementType, json, arrayProps) {
    if (!Array.isArray(json)) {
        throw Error("JSON is not an array");
    }
    assertValidArrayLength(json.length, arrayProps);
    const value = new Array(json.length);
    for (let i = 0; i < json.length; i++) {
        value[i] = elementType.fromJson(json[i]);
    }
    return value;
}
/**
 * @param length In List length = undefined, Vector length = fixed value
 */
function value_toJsonArray(elementType, value, arrayProps) {
    const length = arrayProps.isList ? value.length : arrayProps.length;
    const json = new Array(length);
    for (let i = 0; i < length; i++) {
        json[i] = elementType.toJson(value[i]);
    }
    return json;
}
/**
 * Clone recursively an array of basic or composite types
 */
function value_cloneArray(elementType, value) {
    const newValue = new Array(value.length);
    for (let i = 0; i < value.length; i++) {
        newValue[i] = elementType.clone(value[i]);
    }
    return newValue;
}
/**
 * Check recursively if a type is structuraly equal. Returns early
 */
function value_equals(elementType, a, b) {
    if (a.length !== b.length) {
        return false;
    }
    for (let i = 0; i < a.length; i++) {
        if (!elementType.equals(a[i], b[i])) {
            return false;
        }
    }
    return true;
}
function value_defaultValueArray(elementType, length) {
    const values = new Array(length);
    for (let i = 0; i < length; i++) {
        values[i] = elementType.defaultValue();
    }
    return values;
}
/**
 * @param checkNonDecimalLength Check that length is a multiple of element size.
 * Optional since it's not necessary in getOffsetsArrayComposite() fn.
 */
function assertValidArrayLength(length, arrayProps, checkNonDecimalLength) {
    if (checkNonDecimalLength && length % 1 !== 0) {
        throw Error("size not multiple of element fixedSize");
    }
    // Vector + List length validation
    if (arrayProps.isList) {
        if (length > arrayProps.limit) {
            throw new Error(`Invalid list length ${length} over limit ${arrayProps.limit}`);
        }
    }
    else {
        if (length !== arrayProps.length) {
            throw new Error(`Incorrect vector length ${length} expected ${arrayProps.length}`);
        }
    }
}
//# sourceMappingURL=arrayBasic.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/view/abstract.js

/**
 * A Tree View is a wrapper around a type and an SSZ Tree that contains:
 * - data merkleized
 * - a hook to its parent Tree to propagate changes upwards
 *
 * **View**
 * - Best for simple usage where performance is NOT important
 * - Applies changes immediately
 * - Has reference to parent tree
 * - Does NOT have caches for fast get / set ops
 */
class TreeView {
    /** Serialize view to binary data */
    serialize() {
        const output = new Uint8Array(this.type.tree_serializedSize(this.node));
        const dataView = new DataView(output.buffer, output.byteOffset, output.byteLength);
        this.type.tree_serializeToBytes({ uint8Array: output, dataView }, 0, this.node);
        return output;
    }
    /**
     * Merkleize view and compute its hashTreeRoot.
     *
     * See spec for definition of hashTreeRoot:
     * https://github.com/ethereum/consensus-specs/blob/v1.6.1/ssz/simple-serialize.md#merkleization
     */
    hashTreeRoot() {
        return this.node.root;
    }
    /**
     * Create a Merkle multiproof on this view's data.
     * A `path` is an array of 'JSON' paths into the data
     * @example
     * ```ts
     * state.createProof([
     *   ["validators", 1234, "slashed"],
     *   ["genesisTime"]
     * ])
     * ```
     *
     * See spec for definition of merkle multiproofs:
     * https://github.com/ethereum/consensus-specs/blob/v1.6.1/ssz/merkle-proofs.md#merkle-multiproofs
     */
    createProof(paths) {
        return this.type.tree_createProof(this.node, paths);
    }
    /**
     * Transform the view into a value, from the current node instance.
     * For ViewDU returns the value of the committed data, so call .commit() before if there are pending changes.
     */
    toValue() {
        return this.type.tree_toValue(this.node);
    }
    /** Return a new Tree View instance referencing the same internal `Node`. Drops its existing `Tree` hook if any */
    clone() {
        return this.type.getView(new Tree(this.node));
    }
}
//# sourceMappingURL=abstract.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/view/bitArray.js

/**
 * Thin wrapper around BitArray to upstream changes to `tree` on every `this.set()`
 */
class BitArrayTreeView extends TreeView {
    type;
    tree;
    bitArray;
    constructor(type, tree) {
        super();
        this.type = type;
        this.tree = tree;
        this.bitArray = type.tree_toValue(tree.rootNode);
    }
    get node() {
        return this.tree.rootNode;
    }
    // Wrapped API from BitArray
    /** @see BitArray.uint8Array */
    get uint8Array() {
        return this.bitArray.uint8Array;
    }
    /** @see BitArray.bitLen */
    get bitLen() {
        return this.bitArray.bitLen;
    }
    /** @see BitArray.get */
    get(bitIndex) {
        return this.bitArray.get(bitIndex);
    }
    /** @see BitArray.set */
    set(bitIndex, bit) {
        this.bitArray.set(bitIndex, bit);
        // Upstream changes
        this.tree.rootNode = this.type.value_toTree(this.bitArray);
    }
    /** @see BitArray.mergeOrWith */
    mergeOrWith(bitArray2) {
        this.bitArray.mergeOrWith(bitArray2);
    }
    /** @see BitArray.intersectValues */
    intersectValues(values) {
        return this.bitArray.intersectValues(values);
    }
    /** @see BitArray.getTrueBitIndexes */
    getTrueBitIndexes() {
        return this.bitArray.getTrueBitIndexes();
    }
    /** @see BitArray.getSingleTrueBit */
    getSingleTrueBit() {
        return this.bitArray.getSingleTrueBit();
    }
    /** @see BitArray.toBoolArray */
    toBoolArray() {
        return this.bitArray.toBoolArray();
    }
}
//# sourceMappingURL=bitArray.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/viewDU/abstract.js


/**
 * Always allocating a new HashComputationGroup for each hashTreeRoot() is not great for gc
 * because a lot of ViewDUs are not changed and computed root already.
 */
const symbolCachedTreeRoot = Symbol("ssz_cached_tree_root");
/**
 * A Deferred Update Tree View (`ViewDU`) is a wrapper around a type and
 * a SSZ Node that contains:
 * - data merkleized
 * - some arbitrary caches to speed up data manipulation required by the type
 *
 * **ViewDU**
 * - Best for complex usage where performance is important
 * - Defers changes to when commit is called
 * - Does NOT have a reference to the parent ViewDU
 * - Has caches for fast get / set ops
 */
class TreeViewDU extends TreeView {
    /*
     * By default use type to serialize ViewDU.
     */
    serializeToBytes(output, offset) {
        return this.type.tree_serializeToBytes(output, offset, this.node);
    }
    /**
     * Merkleize view and compute its hashTreeRoot.
     * Commits any pending changes before computing the root.
     *
     * See spec for definition of hashTreeRoot:
     * https://github.com/ethereum/consensus-specs/blob/v1.6.1/ssz/simple-serialize.md#merkleization
     */
    hashTreeRoot() {
        this.commit();
        return super.hashTreeRoot();
    }
    /**
     * The same to hashTreeRoot() but with batch hash computation.
     * Consumer can allocate and reuse a HashComputationGroup() if needed.
     */
    batchHashTreeRoot(hcGroup = new HashComputationGroup()) {
        // in ethereum consensus, the only type goes with TVDU is BeaconState and it's really more efficient to hash the tree in batch
        const offset = 0;
        hcGroup.reset();
        this.commit(offset, hcGroup.byLevel);
        hcGroup.clean();
        const cachedRoot = this.node[symbolCachedTreeRoot];
        if (cachedRoot) {
            return cachedRoot;
        }
        executeHashComputations(hcGroup.byLevel);
        // This makes sure the root node is computed by batch
        if (this.node.h0 === null) {
            throw Error("Root is not computed by batch");
        }
        const root = this.node.root;
        this.node[symbolCachedTreeRoot] = root;
        return root;
    }
    /**
     * Serialize view to binary data.
     * Commits any pending changes before computing the root.
     * This calls commit() which evict all pending HashComputations. Consider calling hashTreeRoot() before this
     */
    serialize() {
        this.commit();
        const output = new Uint8Array(this.type.tree_serializedSize(this.node));
        const dataView = new DataView(output.buffer, output.byteOffset, output.byteLength);
        this.serializeToBytes({ uint8Array: output, dataView }, 0);
        return output;
    }
    /**
     * Return a new ViewDU instance referencing the same internal `Node`.
     *
     * By default it will transfer the cache of this ViewDU to the new cloned instance. Set `dontTransferCache` to true
     * to NOT transfer the cache to the cloned instance.
     */
    clone(dontTransferCache) {
        if (dontTransferCache)
            return this.type.getViewDU(this.node);
        const cache = this.cache;
        this.clearCache();
        return this.type.getViewDU(this.node, cache);
    }
}
//# sourceMappingURL=abstract.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/viewDU/bitArray.js


/**
 * Thin wrapper around BitArray to upstream changes after `this.commit()`
 */
class BitArrayTreeViewDU extends TreeViewDU {
    type;
    _rootNode;
    /** Cached BitArray instance computed only on demand */
    _bitArray = null;
    constructor(type, _rootNode) {
        super();
        this.type = type;
        this._rootNode = _rootNode;
    }
    get node() {
        return this._rootNode;
    }
    get cache() {
        // biome-ignore lint/suspicious/useGetterReturn: There is no cache to return
        return;
    }
    // Wrapped API from BitArray
    /** @see BitArray.uint8Array */
    get uint8Array() {
        return this.bitArray.uint8Array;
    }
    /** @see BitArray.bitLen */
    get bitLen() {
        return this.bitArray.bitLen;
    }
    /** Lazily computed bitArray instance */
    get bitArray() {
        if (this._bitArray === null) {
            this._bitArray = this.type.tree_toValue(this._rootNode);
        }
        return this._bitArray;
    }
    commit(hcOffset = 0, hcByLevel = null) {
        if (this._bitArray !== null) {
            this._rootNode = this.type.value_toTree(this._bitArray);
        }
        if (hcByLevel !== null && this._rootNode.h0 === null) {
            getHashComputations(this._rootNode, hcOffset, hcByLevel);
        }
    }
    /** @see BitArray.get */
    get(bitIndex) {
        return this.bitArray.get(bitIndex);
    }
    /** @see BitArray.set */
    set(bitIndex, bit) {
        this.bitArray.set(bitIndex, bit);
    }
    /** @see BitArray.mergeOrWith */
    mergeOrWith(bitArray2) {
        this.bitArray.mergeOrWith(bitArray2);
    }
    /** @see BitArray.intersectValues */
    intersectValues(values) {
        return this.bitArray.intersectValues(values);
    }
    /** @see BitArray.getTrueBitIndexes */
    getTrueBitIndexes() {
        return this.bitArray.getTrueBitIndexes();
    }
    /** @see BitArray.getSingleTrueBit */
    getSingleTrueBit() {
        return this.bitArray.getSingleTrueBit();
    }
    /** @see BitArray.toBoolArray */
    toBoolArray() {
        return this.bitArray.toBoolArray();
    }
    clearCache() {
        this._bitArray = null;
    }
}
//# sourceMappingURL=bitArray.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/util/proof/treePostProcessFromProofNode.js

/** Duplicated partial declaration to break circular dependency with CompositeType */
function isCompositeType(type) {
    return !type.isBasic;
}
/**
 * Navigates and mutates nodes to post process a tree created with `Tree.createFromProof`.
 * Tree returns regular a tree with only BranchNode and LeafNode instances. However, SSZ features
 * non-standard nodes that make proofs for those types to be un-usable. This include:
 * - BranchNodeStruct: Must contain complete data `tree_fromProofNode` transforms a BranchNode and
 *   all of its data into a single BranchNodeStruct instance.
 *
 * @param bitstring Bitstring without the leading "1", since it's only used to compute horizontal indexes.
 */
function treePostProcessFromProofNode(node, type, bitstring = "", currentDepth = 0) {
    // Must run tree_fromProofNode on the first received node (i.e. Validator object)
    if (currentDepth === 0) {
        const nodePost = type.tree_fromProofNode(node);
        if (nodePost.done)
            return nodePost.node;
        node = nodePost.node;
    }
    const atTypeDepth = type.depth === currentDepth;
    if (node.isLeaf()) {
        if (atTypeDepth) {
            const jsonPathProp = type.getIndexProperty(bitstringToIndex(bitstring));
            if (jsonPathProp === null) {
                // bitstring is out of bounds, witness node
                return node;
            }
            const childType = type.getPropertyType(jsonPathProp);
            // If this type merkleized fits in a single chunk then this LeafNode includes all data
            if (childType.maxChunkCount === 1 && isCompositeType(childType)) {
                return childType.tree_fromProofNode(node).node;
            }
            // Witness node
            return node;
        }
        // LeafNode not at type depth is a witness or a length / selector nodes
        return node;
    }
    if (atTypeDepth) {
        const jsonPathProp = type.getIndexProperty(bitstringToIndex(bitstring));
        // bitstring is out of bounds, witness node
        if (jsonPathProp === null)
            return node;
        const childType = type.getPropertyType(jsonPathProp);
        if (!isCompositeType(childType)) {
            throw Error("BranchNode does not map to CompositeType");
        }
        const nodePost = childType.tree_fromProofNode(node);
        // If tree_fromProofNode is the identity function, keep going, otherwise stop navigating
        if (nodePost.done)
            return nodePost.node;
        return treePostProcessFromProofNode(nodePost.node, childType);
    }
    // BranchNode at not type depth, keep navigating
    const leftNode = treePostProcessFromProofNode(node.left, type, `${bitstring}0`, currentDepth + 1);
    const rightNode = treePostProcessFromProofNode(node.right, type, `${bitstring}1`, currentDepth + 1);
    if (leftNode === node.left && rightNode === node.right)
        return node;
    return new node_BranchNode(leftNode, rightNode);
}
/** Return the node horizontal index given a bitstring without the leading "1" */
function bitstringToIndex(bitstring) {
    if (bitstring === "")
        return 0;
    return parseInt(bitstring, 2);
}
//# sourceMappingURL=treePostProcessFromProofNode.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/type/composite.js






const LENGTH_GINDEX = BigInt(3);
/**
 * Represents a composite type as defined in the spec:
 * https://github.com/ethereum/consensus-specs/blob/v1.6.1/ssz/simple-serialize.md#composite-types
 */
class CompositeType extends Type {
    cachePermanentRootStruct;
    isBasic = false;
    blocksBuffer = new Uint8Array(0);
    constructor(
    /**
     * Caches `hashTreeRoot()` result for struct values.
     *
     * WARNING: Must only be used for immutable values. The cached root is never discarded
     */
    cachePermanentRootStruct) {
        super();
        this.cachePermanentRootStruct = cachePermanentRootStruct;
    }
    /** New instance of a recursive zero'ed value converted to Tree View */
    defaultView() {
        return this.toView(this.defaultValue());
    }
    /** New instance of a recursive zero'ed value converted to Deferred Update Tree View */
    defaultViewDU() {
        return this.toViewDU(this.defaultValue());
    }
    /**
     * Deserialize binary data to a Tree View.
     * @see {@link CompositeType.getView}
     */
    deserializeToView(data) {
        const dataView = new DataView(data.buffer, data.byteOffset, data.byteLength);
        const node = this.tree_deserializeFromBytes({ uint8Array: data, dataView }, 0, data.length);
        return this.getView(new Tree(node));
    }
    /**
     * Deserialize binary data to a Deferred Update Tree View.
     * @see {@link CompositeType.getViewDU}
     */
    deserializeToViewDU(data) {
        const dataView = new DataView(data.buffer, data.byteOffset, data.byteLength);
        const node = this.tree_deserializeFromBytes({ uint8Array: data, dataView }, 0, data.length);
        return this.getViewDU(node);
    }
    /**
     * Transform value to a View.
     * @see {@link CompositeType.getView}
     */
    toView(value) {
        const node = this.value_toTree(value);
        return this.getView(new Tree(node));
    }
    /**
     * Transform value to a ViewDU.
     * @see {@link CompositeType.getViewDU}
     */
    toViewDU(value) {
        const node = this.value_toTree(value);
        return this.getViewDU(node);
    }
    /**
     * Transform value to a View.
     * @see {@link CompositeType.getView}
     */
    toValueFromView(view) {
        const node = this.commitView(view);
        return this.tree_toValue(node);
    }
    /**
     * Transform value to a ViewDU.
     * @see {@link CompositeType.getViewDU}
     */
    toValueFromViewDU(view) {
        const node = this.commitViewDU(view);
        return this.tree_toValue(node);
    }
    /**
     * Transform a ViewDU to a View.
     * @see {@link CompositeType.getView} and {@link CompositeType.getViewDU}
     */
    toViewFromViewDU(view) {
        const node = this.commitViewDU(view);
        return this.getView(new Tree(node));
    }
    /**
     * Transform a View to a ViewDU.
     * @see {@link CompositeType.getView} and {@link CompositeType.getViewDU}
     */
    toViewDUFromView(view) {
        const node = this.commitView(view);
        return this.getViewDU(node);
    }
    // Merkleize API
    hashTreeRoot(value) {
        // Return cached mutable root if any
        if (this.cachePermanentRootStruct) {
            const cachedRoot = value[symbolCachedPermanentRoot];
            if (cachedRoot) {
                return cachedRoot;
            }
        }
        const root = alloc_allocUnsafe(32);
        const safeCache = true;
        this.hashTreeRootInto(value, root, 0, safeCache);
        // hashTreeRootInto will cache the root if cachePermanentRootStruct is true
        return root;
    }
    hashTreeRootInto(value, output, offset, safeCache = false) {
        // Return cached mutable root if any
        if (this.cachePermanentRootStruct) {
            const cachedRoot = value[symbolCachedPermanentRoot];
            if (cachedRoot) {
                output.set(cachedRoot, offset);
                return;
            }
        }
        const blocksBuffer = this.getBlocksBytes(value);
        merkleizeBlocksBytes(blocksBuffer, this.maxChunkCount, output, offset);
        if (this.cachePermanentRootStruct) {
            cacheRoot(value, output, offset, safeCache);
        }
    }
    // For debugging and testing this feature
    getCachedPermanentRoot(value) {
        return value[symbolCachedPermanentRoot];
    }
    // Proofs API
    /**
     * Create a Tree View from a Proof. Verifies that the Proof is correct against `root`.
     * @see {@link CompositeType.getView}
     */
    createFromProof(proof, root) {
        const rootNodeFromProof = Tree.createFromProof(proof).rootNode;
        const rootNode = treePostProcessFromProofNode(rootNodeFromProof, this);
        if (root !== undefined && !byteArrayEquals(rootNode.root, root)) {
            throw new Error("Proof does not match trusted root");
        }
        return this.getView(new Tree(rootNode));
    }
    /** INTERNAL METHOD: For view's API, create proof from a tree */
    tree_createProof(node, jsonPaths) {
        const gindexes = this.tree_createProofGindexes(node, jsonPaths);
        return createProof(node, {
            type: ProofType.treeOffset,
            gindices: gindexes,
        });
    }
    /** INTERNAL METHOD: For view's API, create proof from a tree */
    tree_createProofGindexes(node, jsonPaths) {
        const gindexes = [];
        for (const jsonPath of jsonPaths) {
            for (const g of this.tree_createProofGindexesForPath(node, jsonPath))
                gindexes.push(g);
        }
        return gindexes;
    }
    tree_createProofGindexesForPath(node, jsonPath) {
        const [prop, ...remainingPath] = jsonPath;
        if (prop === undefined) {
            return this.tree_getLeafGindices(BigInt(1), node);
        }
        const childGindex = this.getPropertyGindex(prop);
        if (childGindex === null) {
            return this.tree_getLeafGindices(BigInt(1), node);
        }
        const childType = this.getPropertyType(prop);
        if (!composite_isCompositeType(childType)) {
            if (remainingPath.length > 0) {
                throw new Error("Invalid path: cannot navigate beyond a basic type");
            }
            return [childGindex];
        }
        const childNode = getNode(node, childGindex);
        if (remainingPath.length === 0) {
            return childType.tree_getLeafGindices(childGindex, childNode);
        }
        return childType
            .tree_createProofGindexes(childNode, [remainingPath])
            .map((gindex) => gindex_concatGindices([childGindex, gindex]));
    }
    /**
     * Navigate to a subtype & gindex using a path
     */
    getPathInfo(path) {
        const gindices = [];
        let type = this;
        for (const prop of path) {
            if (type.isBasic) {
                throw new Error("Invalid path: cannot navigate beyond a basic type");
            }
            const gindex = type.getPropertyGindex(prop);
            // else stop navigating
            if (gindex !== null) {
                gindices.push(gindex);
                type = type.getPropertyType(prop);
            }
        }
        return {
            type,
            gindex: gindex_concatGindices(gindices),
        };
    }
    /**
     * INTERNAL METHOD: post process `Ǹode` instance created from a proof and return either the same node,
     * and a new node representing the same data is a different `Node` instance. Currently used exclusively
     * by ContainerNodeStruct to convert `BranchNode` into `BranchNodeStruct`.
     */
    tree_fromProofNode(node) {
        return { node, done: false };
    }
}
function composite_isCompositeType(type) {
    return !type.isBasic;
}
//# sourceMappingURL=composite.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/type/byteArray.js



/**
 * ByteArray: ordered array collection of byte values
 * - Value: `Uint8Array`
 * - View: `Uint8Array`
 * - ViewDU: `Uint8Array`
 *
 * ByteArray is an immutable value which is represented by a Uint8Array for memory efficiency and performance.
 * Note: Consumers of this type MUST never mutate the `Uint8Array` representation of a ByteArray.
 */
class ByteArrayType extends CompositeType {
    isViewMutable = false;
    defaultValue() {
        // Since it's a byte array the minSize is bytes is the default size
        return new Uint8Array(this.minSize);
    }
    getView(tree) {
        return this.getViewDU(tree.rootNode);
    }
    getViewDU(node) {
        return this.tree_toValue(node);
    }
    commitView(view) {
        return this.commitViewDU(view);
    }
    // there is no respective ViewDU for this type
    commitViewDU(view, hcOffset = 0, hcByLevel = null) {
        const uint8Array = new Uint8Array(this.value_serializedSize(view));
        const dataView = new DataView(uint8Array.buffer, uint8Array.byteOffset, uint8Array.byteLength);
        this.value_serializeToBytes({ uint8Array, dataView }, 0, view);
        const node = this.tree_deserializeFromBytes({ uint8Array, dataView }, 0, uint8Array.length);
        if (hcByLevel !== null && node.h0 === null) {
            getHashComputations(node, hcOffset, hcByLevel);
        }
        return node;
    }
    cacheOfViewDU() {
        return;
    }
    // Over-write to prevent serialize + deserialize
    toView(value) {
        return value;
    }
    toViewDU(value) {
        return value;
    }
    // Serialization + deserialization (only value is generic)
    value_serializeToBytes(output, offset, value) {
        output.uint8Array.set(value, offset);
        return offset + value.length;
    }
    value_deserializeFromBytes(data, start, end, reuseBytes) {
        this.assertValidSize(end - start);
        return slice(data.uint8Array, start, end, reuseBytes);
    }
    value_toTree(value) {
        // this saves 1 allocation of Uint8Array
        const dataView = new DataView(value.buffer, value.byteOffset, value.byteLength);
        return this.tree_deserializeFromBytes({ uint8Array: value, dataView }, 0, value.length);
    }
    // Merkleization
    getBlocksBytes(value) {
        // reallocate this.blocksBuffer if needed
        if (value.length > this.blocksBuffer.length) {
            const chunkCount = Math.ceil(value.length / 32);
            this.blocksBuffer = new Uint8Array(Math.ceil(chunkCount / 2) * 64);
        }
        return getBlocksBytes(value, this.blocksBuffer);
    }
    // Proofs
    getPropertyGindex() {
        // Stop navigating below this type. Must only request complete data
        return null;
    }
    getPropertyType() {
        throw Error("Must only request ByteArray complete data");
    }
    getIndexProperty() {
        throw Error("Must only request ByteArray complete data");
    }
    tree_fromProofNode(node) {
        return { node, done: true };
    }
    tree_getLeafGindices(rootGindex, rootNode) {
        const byteLen = this.tree_getByteLen(rootNode);
        const chunkCount = Math.ceil(byteLen / 32);
        const startIndex = gindex_concatGindices([rootGindex, toGindex(this.depth, BigInt(0))]);
        const gindices = new Array(chunkCount);
        for (let i = 0, gindex = startIndex; i < chunkCount; i++, gindex++) {
            gindices[i] = gindex;
        }
        // include the length chunk
        if (this.isList) {
            gindices.push(gindex_concatGindices([rootGindex, LENGTH_GINDEX]));
        }
        return gindices;
    }
    // JSON
    fromJson(json) {
        const value = fromHexString(json);
        this.assertValidSize(value.length);
        return value;
    }
    toJson(value) {
        return toHexString(value);
    }
    // ByteArray is immutable
    clone(value) {
        return value;
    }
    equals(a, b) {
        return byteArrayEquals(a, b);
    }
    /** Throws the same error as value_deserializeFromBytes() for a value of `size` bytes, without allocating it */
    assertValidByteLength(size) {
        this.assertValidSize(size);
    }
}
function getBlocksBytes(value, blocksBuffer) {
    if (value.length > blocksBuffer.length) {
        throw new Error(`data length ${value.length} exceeds blocksBuffer length ${blocksBuffer.length}`);
    }
    blocksBuffer.set(value);
    const valueLen = value.length;
    const blockByteLen = Math.ceil(valueLen / 64) * 64;
    // all padding bytes must be zero, this is similar to set zeroHash(0)
    blocksBuffer.subarray(valueLen, blockByteLen).fill(0);
    return blocksBuffer.subarray(0, blockByteLen);
}
//# sourceMappingURL=byteArray.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/type/bitArray.js






/**
 * BitArray: ordered array collection of boolean values
 * - Value: `BitArray`, @see BitArray for a justification of its memory efficiency and performance
 * - View: `BitArrayTreeView`
 * - ViewDU: `BitArrayTreeViewDU`
 */
class BitArrayType extends CompositeType {
    isViewMutable = true;
    getView(tree) {
        return new BitArrayTreeView(this, tree);
    }
    getViewDU(node) {
        return new BitArrayTreeViewDU(this, node);
    }
    commitView(view) {
        return view.node;
    }
    commitViewDU(view, hcOffset = 0, hcByLevel = null) {
        view.commit(hcOffset, hcByLevel);
        return view.node;
    }
    cacheOfViewDU(view) {
        return view.cache;
    }
    // Merkleization
    getBlocksBytes(value) {
        // reallocate this.blocksBuffer if needed
        if (value.uint8Array.length > this.blocksBuffer.length) {
            const chunkCount = Math.ceil(value.bitLen / 8 / 32);
            this.blocksBuffer = new Uint8Array(Math.ceil(chunkCount / 2) * 64);
        }
        return getBlocksBytes(value.uint8Array, this.blocksBuffer);
    }
    // Proofs
    getPropertyGindex() {
        // Stop navigating below this type. Must only request complete data
        return null;
    }
    getPropertyType() {
        /* istanbul ignore next - unreachable code, getPropertyGindex null return prevents this call */
        throw Error("Must only request BitArray complete data");
    }
    getIndexProperty() {
        /* istanbul ignore next - unreachable code, getPropertyGindex null return prevents this call */
        throw Error("Must only request BitArray complete data");
    }
    tree_fromProofNode(node) {
        return { node, done: true };
    }
    tree_getLeafGindices(rootGindex, rootNode) {
        const byteLen = this.tree_getByteLen(rootNode);
        const chunkCount = Math.ceil(byteLen / 32);
        const startIndex = gindex_concatGindices([rootGindex, toGindex(this.depth, BigInt(0))]);
        const gindices = new Array(chunkCount);
        for (let i = 0, gindex = startIndex; i < chunkCount; i++, gindex++) {
            gindices[i] = gindex;
        }
        // include the length chunk
        if (this.isList) {
            gindices.push(gindex_concatGindices([rootGindex, LENGTH_GINDEX]));
        }
        return gindices;
    }
    // JSON
    fromJson(json) {
        const uint8Array = fromHexString(json);
        const dataView = new DataView(uint8Array.buffer, uint8Array.byteOffset, uint8Array.byteLength);
        // value_deserializeFromBytes MUST validate length (limit, or length)
        return this.value_deserializeFromBytes({ uint8Array, dataView }, 0, uint8Array.length);
    }
    toJson(value) {
        return toHexString(this.serialize(value));
    }
    clone(value) {
        return value.clone();
    }
    equals(a, b) {
        return a.bitLen === b.bitLen && byteArrayEquals(a.uint8Array, b.uint8Array);
    }
}
//# sourceMappingURL=bitArray.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/type/bitList.js








/**
 * BitList: ordered variable-length collection of boolean values, limited to N bits
 * - Notation `Bitlist[N]`
 * - Value: `BitArray`, @see BitArray for a justification of its memory efficiency and performance
 * - View: `BitArrayTreeView`
 * - ViewDU: `BitArrayTreeViewDU`
 */
class BitListType extends BitArrayType {
    limitBits;
    typeName;
    depth;
    chunkDepth;
    fixedSize = null;
    minSize = 1; // +1 for the extra padding bit
    maxSize;
    maxChunkCount;
    isList = true;
    mixInLengthBlockBytes = new Uint8Array(64);
    mixInLengthBuffer = Buffer.from(this.mixInLengthBlockBytes.buffer, this.mixInLengthBlockBytes.byteOffset, this.mixInLengthBlockBytes.byteLength);
    constructor(limitBits, opts) {
        super();
        this.limitBits = limitBits;
        if (!Number.isInteger(limitBits) || limitBits <= 0) {
            throw Error("List limit must be a positive integer");
        }
        this.typeName = opts?.typeName ?? `BitList[${limitBits}]`;
        // TODO Check that itemsPerChunk is an integer
        this.maxChunkCount = Math.ceil(this.limitBits / 8 / 32);
        this.chunkDepth = maxChunksToDepth(this.maxChunkCount);
        // Depth includes the extra level for the length node
        this.depth = 1 + this.chunkDepth;
        this.maxSize = Math.ceil(limitBits / 8) + 1; // +1 for the extra padding bit
    }
    static named(limitBits, opts) {
        return new (namedClass(BitListType, opts.typeName))(limitBits, opts);
    }
    defaultValue() {
        return BitArray.fromBitLen(0);
    }
    // Views: inherited from BitArrayType
    // Serialization + deserialization
    value_serializedSize(value) {
        return bitLenToSerializedLength(value.bitLen);
    }
    value_serializeToBytes(output, offset, value) {
        output.uint8Array.set(value.uint8Array, offset);
        return applyPaddingBit(output.uint8Array, offset, value.bitLen);
    }
    value_deserializeFromBytes(data, start, end, reuseBytes) {
        const { uint8Array, bitLen } = this.deserializeUint8ArrayBitListFromBytes(data.uint8Array, start, end, reuseBytes);
        return new BitArray(uint8Array, bitLen);
    }
    tree_serializedSize(node) {
        return bitLenToSerializedLength(getLengthFromRootNode(node));
    }
    tree_serializeToBytes(output, offset, node) {
        const chunksNode = getChunksNodeFromRootNode(node);
        const bitLen = getLengthFromRootNode(node);
        const byteLen = Math.ceil(bitLen / 8);
        const chunkLen = Math.ceil(byteLen / 32);
        const nodes = getNodesAtDepth(chunksNode, this.chunkDepth, 0, chunkLen);
        packedNodeRootsToBytes(output.dataView, offset, byteLen, nodes);
        return applyPaddingBit(output.uint8Array, offset, bitLen);
    }
    tree_deserializeFromBytes(data, start, end) {
        const { uint8Array, bitLen } = this.deserializeUint8ArrayBitListFromBytes(data.uint8Array, start, end);
        const dataView = new DataView(uint8Array.buffer, uint8Array.byteOffset, uint8Array.byteLength);
        const chunksNode = packedRootsBytesToNode(this.chunkDepth, dataView, 0, uint8Array.length);
        return addLengthNode(chunksNode, bitLen);
    }
    tree_getByteLen(node) {
        if (!node)
            throw new Error("BitListType requires a node to get leaves");
        return Math.ceil(getLengthFromRootNode(node) / 8);
    }
    // Merkleization: inherited from BitArrayType
    hashTreeRoot(value) {
        const root = alloc_allocUnsafe(32);
        this.hashTreeRootInto(value, root, 0);
        return root;
    }
    hashTreeRootInto(value, output, offset) {
        super.hashTreeRootInto(value, this.mixInLengthBlockBytes, 0);
        // mixInLength
        this.mixInLengthBuffer.writeUIntLE(value.bitLen, 32, 6);
        // one for hashTreeRoot(value), one for length
        const chunkCount = 2;
        merkleizeBlocksBytes(this.mixInLengthBlockBytes, chunkCount, output, offset);
    }
    // Proofs: inherited from BitArrayType
    // JSON: inherited from BitArrayType
    // Deserializer helpers
    deserializeUint8ArrayBitListFromBytes(data, start, end, reuseBytes) {
        const { uint8Array, bitLen } = deserializeUint8ArrayBitListFromBytes(data, start, end, reuseBytes);
        if (bitLen > this.limitBits) {
            throw Error(`bitLen over limit ${bitLen} > ${this.limitBits}`);
        }
        return { uint8Array, bitLen };
    }
}
function deserializeUint8ArrayBitListFromBytes(data, start, end, reuseBytes) {
    if (end > data.length) {
        throw Error(`BitList attempting to read byte ${end} of data length ${data.length}`);
    }
    if (end <= start) {
        throw Error("BitList requires a padding bit");
    }
    const lastByte = data[end - 1];
    const size = end - start;
    if (lastByte === 0) {
        throw new Error("Invalid deserialized bitlist, padding bit required");
    }
    if (lastByte === 1) {
        const uint8Array = slice(data, start, end - 1, reuseBytes);
        const bitLen = (size - 1) * 8;
        return { uint8Array, bitLen };
    }
    // the last byte is > 1, so a padding bit will exist in the last byte and need to be removed
    const uint8Array = slice(data, start, end, reuseBytes);
    // mask lastChunkByte
    const lastByteBitLength = lastByte.toString(2).length - 1;
    const bitLen = (size - 1) * 8 + lastByteBitLength;
    const mask = 0xff >> (8 - lastByteBitLength);
    uint8Array[size - 1] &= mask;
    return { uint8Array, bitLen };
}
function bitLenToSerializedLength(bitLen) {
    const bytes = Math.ceil(bitLen / 8);
    // +1 for the extra padding bit
    return bitLen % 8 === 0 ? bytes + 1 : bytes;
}
/**
 * Apply padding bit to a serialized BitList already written to `output` at `offset`
 * @returns New offset after (maybe) writting a padding bit.
 */
function applyPaddingBit(output, offset, bitLen) {
    const byteLen = Math.ceil(bitLen / 8);
    const newOffset = offset + byteLen;
    if (bitLen % 8 === 0) {
        output[newOffset] = 1;
        return newOffset + 1;
    }
    output[newOffset - 1] |= 1 << (bitLen % 8);
    return newOffset;
}
//# sourceMappingURL=bitList.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/type/bitVector.js






/**
 * BitVector: ordered fixed-length collection of boolean values, with N bits
 * - Notation: `Bitvector[N]`
 * - Value: `BitArray`, @see BitArray for a justification of its memory efficiency and performance
 * - View: `BitArrayTreeView`
 * - ViewDU: `BitArrayTreeViewDU`
 */
class BitVectorType extends BitArrayType {
    lengthBits;
    typeName;
    chunkCount;
    depth;
    fixedSize;
    minSize;
    maxSize;
    maxChunkCount;
    isList = false;
    /**
     * Mask to check if trailing bits are zero'ed. Mask returns bits that must be zero'ed
     * ```
     * lengthBits % 8 | zeroBitsMask
     * 0              | 0
     * 1              | 11111110
     * 2              | 11111100
     * 7              | 10000000
     * ```
     */
    zeroBitsMask;
    constructor(lengthBits, opts) {
        super();
        this.lengthBits = lengthBits;
        if (lengthBits === 0)
            throw Error("Vector length must be > 0");
        this.typeName = opts?.typeName ?? `BitVector[${lengthBits}]`;
        this.chunkCount = Math.ceil(this.lengthBits / 8 / 32);
        this.maxChunkCount = this.chunkCount;
        this.depth = maxChunksToDepth(this.chunkCount);
        this.fixedSize = Math.ceil(this.lengthBits / 8);
        this.minSize = this.fixedSize;
        this.maxSize = this.fixedSize;
        // To cache mask for trailing zero bits validation
        this.zeroBitsMask = lengthBits % 8 === 0 ? 0 : 0xff & (0xff << (lengthBits % 8));
    }
    static named(limitBits, opts) {
        return new (namedClass(BitVectorType, opts.typeName))(limitBits, opts);
    }
    defaultValue() {
        return BitArray.fromBitLen(this.lengthBits);
    }
    // Views: inherited from BitArrayType
    // Serialization + deserialization
    value_serializedSize() {
        return this.fixedSize;
    }
    value_serializeToBytes(output, offset, value) {
        output.uint8Array.set(value.uint8Array, offset);
        return offset + this.fixedSize;
    }
    value_deserializeFromBytes(data, start, end, reuseBytes) {
        this.assertValidLength(data.uint8Array, start, end);
        return new BitArray(slice(data.uint8Array, start, end, reuseBytes), this.lengthBits);
    }
    tree_serializedSize() {
        return this.fixedSize;
    }
    tree_serializeToBytes(output, offset, node) {
        const nodes = getNodesAtDepth(node, this.depth, 0, this.chunkCount);
        packedNodeRootsToBytes(output.dataView, offset, this.fixedSize, nodes);
        return offset + this.fixedSize;
    }
    tree_deserializeFromBytes(data, start, end) {
        this.assertValidLength(data.uint8Array, start, end);
        return packedRootsBytesToNode(this.depth, data.dataView, start, end);
    }
    tree_getByteLen() {
        return this.fixedSize;
    }
    // Merkleization: inherited from BitArrayType
    // Proofs: inherited from BitArrayType
    // JSON: inherited from BitArrayType
    // Deserializer helpers
    assertValidLength(data, start, end) {
        const size = end - start;
        if (end - start !== this.fixedSize) {
            throw Error(`Invalid BitVector size ${size} != ${this.fixedSize}`);
        }
        // If lengthBits is not aligned to bytes, ensure trailing bits are zeroed
        if (
        // If zeroBitsMask == 0, then the BitVector uses full bytes only
        this.zeroBitsMask > 0 &&
            // if the last byte is partial, retrieve it and use the cached mask to check if trailing bits are zeroed
            (data[end - 1] & this.zeroBitsMask) > 0) {
            throw Error("BitVector: nonzero bits past length");
        }
    }
}
//# sourceMappingURL=bitVector.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/type/byteList.js






/**
 * ByteList: Immutable alias of List[byte, N]
 * - Notation: `ByteList[N]`
 * - Value: `Uint8Array`
 * - View: `Uint8Array`
 * - ViewDU: `Uint8Array`
 *
 * ByteList is an immutable value which is represented by a Uint8Array for memory efficiency and performance.
 * Note: Consumers of this type MUST never mutate the `Uint8Array` representation of a ByteList.
 *
 * For a `ByteListType` with mutability, use `ListBasicType(byteType)`
 */
class ByteListType extends ByteArrayType {
    limitBytes;
    typeName;
    // Immutable characteristics
    depth;
    chunkDepth;
    fixedSize = null;
    minSize;
    maxSize;
    maxChunkCount;
    isList = true;
    blockArray = [];
    blockBytesLen = 0;
    mixInLengthBlockBytes = new Uint8Array(64);
    mixInLengthBuffer = Buffer.from(this.mixInLengthBlockBytes.buffer, this.mixInLengthBlockBytes.byteOffset, this.mixInLengthBlockBytes.byteLength);
    constructor(limitBytes, opts) {
        super();
        this.limitBytes = limitBytes;
        if (!Number.isInteger(limitBytes) || limitBytes <= 0) {
            throw Error("List limit must be a positive integer");
        }
        this.typeName = opts?.typeName ?? `ByteList[${limitBytes}]`;
        this.maxChunkCount = Math.ceil(this.limitBytes / 32);
        this.chunkDepth = maxChunksToDepth(this.maxChunkCount);
        this.depth = 1 + this.chunkDepth;
        this.minSize = 0;
        this.maxSize = this.limitBytes;
    }
    static named(limitBits, opts) {
        return new (namedClass(ByteListType, opts.typeName))(limitBits, opts);
    }
    // Views: inherited from ByteArrayType
    // Serialization + deserialization
    value_serializedSize(value) {
        return value.length;
    }
    // value_* inherited from ByteArrayType
    tree_serializedSize(node) {
        return getLengthFromRootNode(node);
    }
    tree_serializeToBytes(output, offset, node) {
        const chunksNode = getChunksNodeFromRootNode(node);
        const byteLen = getLengthFromRootNode(node);
        const chunkLen = Math.ceil(byteLen / 32);
        const nodes = getNodesAtDepth(chunksNode, this.chunkDepth, 0, chunkLen);
        packedNodeRootsToBytes(output.dataView, offset, byteLen, nodes);
        return offset + byteLen;
    }
    tree_deserializeFromBytes(data, start, end) {
        this.assertValidSize(end - start);
        const chunksNode = packedRootsBytesToNode(this.chunkDepth, data.dataView, start, end);
        return addLengthNode(chunksNode, end - start);
    }
    tree_getByteLen(node) {
        if (!node)
            throw new Error("ByteListType requires a node to get leaves");
        return getLengthFromRootNode(node);
    }
    // Merkleization: inherited from ByteArrayType
    hashTreeRoot(value) {
        const root = alloc_allocUnsafe(32);
        this.hashTreeRootInto(value, root, 0);
        return root;
    }
    /**
     * Use  merkleizeBlockArray() instead of merkleizeBlocksBytes() to avoid big memory allocation
     */
    hashTreeRootInto(value, output, offset) {
        this.hashTreeRootFromBytesInto(value, 0, value.length, output, offset);
    }
    /**
     * Same to hashTreeRootInto() but the value is `data[start, end)`, so callers holding many ByteList values
     * in a single buffer don't need to allocate one Uint8Array per value.
     */
    hashTreeRootFromBytesInto(data, start, end, output, offset) {
        const length = end - start;
        // should not call super.hashTreeRoot() here
        // use  merkleizeBlockArray() instead of merkleizeBlocksBytes() to avoid big memory allocation
        // reallocate this.blockArray if needed
        if (length > this.blockBytesLen) {
            const newBlockCount = Math.ceil(length / 64);
            // this.blockBytesLen should be a multiple of 64
            const oldBlockCount = Math.ceil(this.blockBytesLen / 64);
            const blockDiff = newBlockCount - oldBlockCount;
            const newBlocksBytes = new Uint8Array(blockDiff * 64);
            for (let i = 0; i < blockDiff; i++) {
                this.blockArray.push(newBlocksBytes.subarray(i * 64, (i + 1) * 64));
                this.blockBytesLen += 64;
            }
        }
        // populate this.blockArray
        for (let i = 0; i < length; i += 64) {
            const block = this.blockArray[i / 64];
            // zero out the last block if it's over length
            if (i + 64 > length) {
                block.fill(0);
            }
            block.set(data.subarray(start + i, start + Math.min(i + 64, length)));
        }
        // compute hashTreeRoot
        const blockLimit = Math.ceil(length / 64);
        merkleizeBlockArray(this.blockArray, blockLimit, this.maxChunkCount, this.mixInLengthBlockBytes, 0);
        // mixInLength
        this.mixInLengthBuffer.writeUIntLE(length, 32, 6);
        // one for hashTreeRoot(value), one for length
        const chunkCount = 2;
        merkleizeBlocksBytes(this.mixInLengthBlockBytes, chunkCount, output, offset);
    }
    // Proofs: inherited from BitArrayType
    // JSON: inherited from ByteArrayType
    assertValidSize(size) {
        if (size > this.limitBytes) {
            throw Error(`ByteList invalid size ${size} limit ${this.limitBytes}`);
        }
    }
}
//# sourceMappingURL=byteList.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/type/byteVector.js




/**
 * ByteVector: Immutable alias of Vector[byte, N]
 * - Notation: `ByteVector[N]`
 * - Value: `Uint8Array`
 * - View: `Uint8Array`
 * - ViewDU: `Uint8Array`
 *
 * ByteVector is an immutable value which is represented by a Uint8Array for memory efficiency and performance.
 * Note: Consumers of this type MUST never mutate the `Uint8Array` representation of a ByteVector.
 *
 * For a `ByteVectorType` with mutability, use `VectorBasicType(byteType)`
 */
class ByteVectorType extends ByteArrayType {
    lengthBytes;
    typeName;
    // Immutable characteristics
    depth;
    chunkDepth;
    fixedSize;
    minSize;
    maxSize;
    maxChunkCount;
    isList = false;
    constructor(lengthBytes, opts) {
        super();
        this.lengthBytes = lengthBytes;
        if (lengthBytes === 0)
            throw Error("Vector length must be > 0");
        this.typeName = opts?.typeName ?? `ByteVector[${lengthBytes}]`;
        this.maxChunkCount = Math.ceil(this.lengthBytes / 32);
        this.chunkDepth = maxChunksToDepth(this.maxChunkCount);
        this.depth = this.chunkDepth;
        this.fixedSize = this.lengthBytes;
        this.minSize = this.fixedSize;
        this.maxSize = this.fixedSize;
    }
    static named(limitBits, opts) {
        return new (namedClass(ByteVectorType, opts.typeName))(limitBits, opts);
    }
    // Views: inherited from ByteArrayType
    // Serialization + deserialization
    value_serializedSize() {
        return this.fixedSize;
    }
    // value_* inherited from ByteArrayType
    tree_serializedSize() {
        return this.fixedSize;
    }
    tree_serializeToBytes(output, offset, node) {
        const nodes = getNodesAtDepth(node, this.chunkDepth, 0, this.maxChunkCount);
        packedNodeRootsToBytes(output.dataView, offset, this.fixedSize, nodes);
        return offset + this.fixedSize;
    }
    tree_deserializeFromBytes(data, start, end) {
        this.assertValidSize(end - start);
        return packedRootsBytesToNode(this.chunkDepth, data.dataView, start, end);
    }
    tree_getByteLen() {
        return this.lengthBytes;
    }
    // Merkleization: inherited from ByteArrayType
    // Proofs: inherited from BitArrayType
    // JSON: inherited from ByteArrayType
    assertValidSize(size) {
        if (size !== this.lengthBytes) {
            throw Error(`ByteVector invalid size ${size} expected ${this.lengthBytes}`);
        }
    }
}
//# sourceMappingURL=byteVector.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/util/strings.js
// Convert camelCase strings to various other formats  -- assumes input field is camelCase or camel1Case
const Case = {
    snake: (field) => field
        .replace(/[^0-z]/g, "")
        .replace(/[a-z][A-Z]|[0-9][A-Z]/g, (substr) => `${substr[0]}_${substr[1].toLowerCase()}`),
    constant: (field) => field
        .replace(/[^0-z]/g, "")
        .replace(/[a-z][A-Z]|[0-9][A-Z]/g, (substr) => `${substr[0]}_${substr[1]}`)
        .toUpperCase(),
    pascal: (field) => {
        const first = field[0].toUpperCase();
        return (first + field.slice(1)).replace(/[^0-z]/g, "");
    },
    camel: (field) => {
        return field[0].toLowerCase() + field.slice(1);
    },
    header: (field) => {
        const first = field[0].toUpperCase();
        return (first +
            field
                .slice(1)
                .replace(/[^0-z]/g, "")
                .replace(/[a-z][A-Z]|[0-9][A-Z]/g, (substr) => `${substr[0]}-${substr[1]}`));
    },
    eth2: (field) => Case.snake(field).replace(/(\d)$/, "_$1"),
};
//# sourceMappingURL=strings.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/view/container.js




/**
 * Intented usage:
 *
 * - Get initial BeaconState from disk.
 * - Before applying next block, switch to mutable
 * - Get some field, create a view in mutable mode
 * - Do modifications of the state in the state transition function
 * - When done, commit and apply new root node once to og BeaconState
 * - However, keep all the caches and transfer them to the new BeaconState
 *
 * Questions:
 * - Can the child views created in mutable mode switch to not mutable? If so, it seems that it needs to recursively
 *   iterate the entire data structure and views
 *
 */
class ContainerTreeView extends TreeView {
    type;
    tree;
    constructor(type, tree) {
        super();
        this.type = type;
        this.tree = tree;
    }
    get node() {
        return this.tree.rootNode;
    }
}
function getContainerTreeViewClass(type) {
    class CustomContainerTreeView extends ContainerTreeView {
    }
    // Dynamically define prototype methods
    for (let index = 0; index < type.fieldsEntries.length; index++) {
        const { fieldName, fieldType } = type.fieldsEntries[index];
        // If the field type is basic, the value to get and set will be the actual 'struct' value (i.e. a JS number).
        // The view must use the tree_getFromNode() and tree_setToNode() methods to persist the struct data to the node,
        // and use the cached views array to store the new node.
        if (isBasicType(fieldType)) {
            Object.defineProperty(CustomContainerTreeView.prototype, fieldName, {
                configurable: false,
                enumerable: true,
                // TODO: Review the memory cost of this closures
                get: function () {
                    const leafNode = getNodeAtDepth(this.node, this.type.depth, index);
                    return fieldType.tree_getFromNode(leafNode);
                },
                set: function (value) {
                    const leafNodePrev = getNodeAtDepth(this.node, this.type.depth, index);
                    const leafNode = leafNodePrev.clone();
                    fieldType.tree_setToNode(leafNode, value);
                    this.tree.setNodeAtDepth(this.type.depth, index, leafNode);
                },
            });
        }
        // If the field type is composite, the value to get and set will be another TreeView. The parent TreeView must
        // cache the view itself to retain the caches of the child view. To set a value the view must return a node to
        // set it to the parent tree in the field gindex.
        else if (composite_isCompositeType(fieldType)) {
            Object.defineProperty(CustomContainerTreeView.prototype, fieldName, {
                configurable: false,
                enumerable: true,
                // Returns TreeView of fieldName
                get: function () {
                    const gindex = toGindexBitstring(this.type.depth, index);
                    return fieldType.getView(this.tree.getSubtree(gindex));
                },
                // Expects TreeView of fieldName
                set: function (value) {
                    const node = fieldType.commitView(value);
                    this.tree.setNodeAtDepth(this.type.depth, index, node);
                },
            });
        }
        // Should never happen
        else {
            /* istanbul ignore next - unreachable code */
            throw Error(`Unknown fieldType ${fieldType.typeName} for fieldName ${String(fieldName)}`);
        }
    }
    // Change class name
    Object.defineProperty(CustomContainerTreeView, "name", { value: type.typeName, writable: false });
    return CustomContainerTreeView;
}
//# sourceMappingURL=container.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/viewDU/container.js




class BasicContainerTreeViewDU extends TreeViewDU {
    type;
    _rootNode;
    nodes = [];
    caches;
    nodesChanged = new Set();
    viewsChanged = new Map();
    nodesPopulated;
    constructor(type, _rootNode, cache) {
        super();
        this.type = type;
        this._rootNode = _rootNode;
        if (cache) {
            this.nodes = cache.nodes;
            this.caches = cache.caches;
            this.nodesPopulated = cache.nodesPopulated;
        }
        else {
            this.nodes = [];
            this.caches = [];
            this.nodesPopulated = false;
        }
    }
    get node() {
        return this._rootNode;
    }
    get cache() {
        return {
            nodes: this.nodes,
            caches: this.caches,
            nodesPopulated: this.nodesPopulated,
        };
    }
    /**
     * When we need to compute HashComputations (hcByLevel != null):
     *   - if old _rootNode is hashed, then only need to put pending changes to hcByLevel
     *   - if old _rootNode is not hashed, need to traverse and put to hcByLevel
     */
    commit(hcOffset = 0, hcByLevel = null) {
        const isOldRootHashed = this._rootNode.h0 !== null;
        if (this.nodesChanged.size === 0 && this.viewsChanged.size === 0) {
            if (!isOldRootHashed && hcByLevel !== null) {
                getHashComputations(this._rootNode, hcOffset, hcByLevel);
            }
            return;
        }
        // each view may mutate hcByLevel at offset + depth
        const offsetView = hcOffset + this.type.depth;
        // if old root is not hashed, no need to pass hcByLevel to child view bc we need to do full traversal here
        const byLevelView = hcByLevel != null && isOldRootHashed ? hcByLevel : null;
        const nodesChanged = [];
        for (const [index, view] of this.viewsChanged) {
            const fieldType = this.type.fieldsEntries[index].fieldType;
            const node = fieldType.commitViewDU(view, offsetView, byLevelView);
            // there's a chance the view is not changed, no need to rebind nodes in that case
            if (this.nodes[index] !== node) {
                // Set new node in nodes array to ensure data represented in the tree and fast nodes access is equal
                this.nodes[index] = node;
                nodesChanged.push({ index, node });
            }
            // Cache the view's caches to preserve it's data after 'this.viewsChanged.clear()'
            const cache = fieldType.cacheOfViewDU(view);
            if (cache)
                this.caches[index] = cache;
        }
        for (const index of this.nodesChanged) {
            nodesChanged.push({ index, node: this.nodes[index] });
        }
        // TODO: Optimize to loop only once, Numerical sort ascending
        const nodesChangedSorted = nodesChanged.sort((a, b) => a.index - b.index);
        const { indexes, nodes } = this.parseNodesChanged(nodesChangedSorted);
        this._rootNode = setNodesAtDepth(this._rootNode, this.type.depth, indexes, nodes, hcOffset, isOldRootHashed ? hcByLevel : null);
        // old root is not hashed, need to traverse
        if (!isOldRootHashed && hcByLevel !== null) {
            getHashComputations(this._rootNode, hcOffset, hcByLevel);
        }
        this.nodesChanged.clear();
        this.viewsChanged.clear();
    }
    parseNodesChanged(nodes) {
        const indexes = nodes.map((entry) => entry.index);
        const nodesArray = nodes.map((entry) => entry.node);
        return { indexes, nodes: nodesArray };
    }
    clearCache() {
        this.nodes = [];
        this.caches = [];
        this.nodesPopulated = false;
        // Must clear nodesChanged, otherwise a subsequent commit call will break, because it assumes a node is there
        this.nodesChanged.clear();
        // It's not necessary to clear this.viewsChanged since they have no effect on the cache.
        // However preserving _SOME_ caches results in a very unpredictable experience.
        this.viewsChanged.clear();
    }
}
class ContainerTreeViewDU extends BasicContainerTreeViewDU {
    type;
    _rootNode;
    constructor(type, _rootNode, cache) {
        super(type, _rootNode, cache);
        this.type = type;
        this._rootNode = _rootNode;
    }
    /**
     * Same method to `type/container.ts` that call ViewDU.serializeToBytes() of internal fields.
     */
    serializeToBytes(output, offset) {
        this.commit();
        let fixedIndex = offset;
        let variableIndex = offset + this.type.fixedEnd;
        for (let index = 0; index < this.type.fieldsEntries.length; index++) {
            const { fieldType } = this.type.fieldsEntries[index];
            let node = this.nodes[index];
            if (node === undefined) {
                node = getNodeAtDepth(this._rootNode, this.type.depth, index);
                this.nodes[index] = node;
            }
            if (fieldType.fixedSize === null) {
                // write offset
                output.dataView.setUint32(fixedIndex, variableIndex - offset, true);
                fixedIndex += 4;
                // write serialized element to variable section
                // basic types always have fixedSize
                if (composite_isCompositeType(fieldType)) {
                    const view = fieldType.getViewDU(node, this.caches[index]);
                    if (view.serializeToBytes !== undefined) {
                        variableIndex = view.serializeToBytes(output, variableIndex);
                    }
                    else {
                        // some types don't define ViewDU as TreeViewDU, like the UnionType, in that case view.serializeToBytes = undefined
                        variableIndex = fieldType.tree_serializeToBytes(output, variableIndex, node);
                    }
                }
            }
            else {
                fixedIndex = fieldType.tree_serializeToBytes(output, fixedIndex, node);
            }
        }
        return variableIndex;
    }
}
function getContainerTreeViewDUClass(type) {
    class CustomContainerTreeViewDU extends ContainerTreeViewDU {
    }
    // Dynamically define prototype methods
    for (let index = 0; index < type.fieldsEntries.length; index++) {
        const { fieldName, fieldType } = type.fieldsEntries[index];
        // If the field type is basic, the value to get and set will be the actual 'struct' value (i.e. a JS number).
        // The view must use the tree_getFromNode() and tree_setToNode() methods to persist the struct data to the node,
        // and use the cached views array to store the new node.
        if (isBasicType(fieldType)) {
            Object.defineProperty(CustomContainerTreeViewDU.prototype, fieldName, {
                configurable: false,
                enumerable: true,
                // TODO: Review the memory cost of this closures
                get: function () {
                    // First walk through the tree to get the root node for that index
                    let node = this.nodes[index];
                    if (node === undefined) {
                        node = getNodeAtDepth(this._rootNode, this.type.depth, index);
                        this.nodes[index] = node;
                    }
                    return fieldType.tree_getFromNode(node);
                },
                set: function (value) {
                    // Create new node if current leafNode is not dirty
                    let nodeChanged;
                    if (this.nodesChanged.has(index)) {
                        // TODO: This assumes that node has already been populated
                        nodeChanged = this.nodes[index];
                    }
                    else {
                        const nodePrev = (this.nodes[index] ?? getNodeAtDepth(this._rootNode, this.type.depth, index));
                        nodeChanged = nodePrev.clone();
                        // Store the changed node in the nodes cache
                        this.nodes[index] = nodeChanged;
                        this.nodesChanged.add(index);
                    }
                    fieldType.tree_setToNode(nodeChanged, value);
                },
            });
        }
        // If the field type is composite, the value to get and set will be another TreeView. The parent TreeView must
        // cache the view itself to retain the caches of the child view. To set a value the view must return a node to
        // set it to the parent tree in the field gindex.
        else if (composite_isCompositeType(fieldType)) {
            Object.defineProperty(CustomContainerTreeViewDU.prototype, fieldName, {
                configurable: false,
                enumerable: true,
                // Returns TreeViewDU of fieldName
                get: function () {
                    const viewChanged = this.viewsChanged.get(index);
                    if (viewChanged) {
                        return viewChanged;
                    }
                    let node = this.nodes[index];
                    if (node === undefined) {
                        node = getNodeAtDepth(this._rootNode, this.type.depth, index);
                        this.nodes[index] = node;
                    }
                    // Keep a reference to the new view to call .commit on it latter, only if mutable
                    const view = fieldType.getViewDU(node, this.caches[index]);
                    if (fieldType.isViewMutable) {
                        this.viewsChanged.set(index, view);
                    }
                    // No need to persist the child's view cache since a second get returns this view instance.
                    // The cache is only persisted on commit where the viewsChanged map is dropped.
                    return view;
                },
                // Expects TreeViewDU of fieldName
                set: function (view) {
                    // When setting a view:
                    // - Not necessary to commit node
                    // - Not necessary to persist cache
                    // Just keeping a reference to the view in this.viewsChanged ensures consistency
                    this.viewsChanged.set(index, view);
                },
            });
        }
        // Should never happen
        else {
            /* istanbul ignore next - unreachable code */
            throw Error(`Unknown fieldType ${fieldType.typeName} for fieldName ${String(fieldName)}`);
        }
    }
    // Change class name
    Object.defineProperty(CustomContainerTreeViewDU, "name", { value: type.typeName, writable: false });
    return CustomContainerTreeViewDU;
}
//# sourceMappingURL=container.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/type/container.js







/**
 * Container: ordered heterogeneous collection of values
 * - Notation: Custom name per instance
 */
class ContainerType extends CompositeType {
    fields;
    opts;
    typeName;
    depth;
    maxChunkCount;
    fixedSize;
    minSize;
    maxSize;
    isList = false;
    isViewMutable = true;
    // Precomputed data for faster serdes
    fieldsEntries;
    /** End of fixed section of serialized Container */
    fixedEnd;
    fieldsGindex;
    jsonKeyToFieldName;
    isFixedLen;
    fieldRangesFixedLen;
    /** Offsets position relative to start of serialized Container. Length may not equal field count. */
    variableOffsetsPosition;
    /** Cached TreeView constuctor with custom prototype for this Type's properties */
    TreeView;
    TreeViewDU;
    constructor(fields, opts) {
        super(opts?.cachePermanentRootStruct);
        this.fields = fields;
        this.opts = opts;
        // Render detailed typeName. Consumers should overwrite since it can get long
        this.typeName = opts?.typeName ?? renderContainerTypeName(fields);
        this.maxChunkCount = Object.keys(fields).length;
        this.depth = maxChunksToDepth(this.maxChunkCount);
        // Precalculated data for faster serdes
        this.fieldsEntries = [];
        for (const fieldName of Object.keys(fields)) {
            this.fieldsEntries.push({
                fieldName,
                fieldType: this.fields[fieldName],
                jsonKey: precomputeJsonKey(fieldName, opts?.casingMap, opts?.jsonCase),
                gindex: toGindex(this.depth, BigInt(this.fieldsEntries.length)),
            });
        }
        if (this.fieldsEntries.length === 0) {
            throw Error("Container must have > 0 fields");
        }
        // Precalculate for Proofs API
        this.fieldsGindex = {};
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            this.fieldsGindex[this.fieldsEntries[i].fieldName] = toGindex(this.depth, BigInt(i));
        }
        // To resolve JSON paths in fieldName notation and jsonKey notation
        this.jsonKeyToFieldName = {};
        for (const { fieldName, jsonKey } of this.fieldsEntries) {
            this.jsonKeyToFieldName[jsonKey] = fieldName;
        }
        const { minLen, maxLen, fixedSize } = precomputeSizes(fields);
        this.minSize = minLen;
        this.maxSize = maxLen;
        this.fixedSize = fixedSize;
        const { isFixedLen, fieldRangesFixedLen, variableOffsetsPosition, fixedEnd } = precomputeSerdesData(fields);
        this.isFixedLen = isFixedLen;
        this.fieldRangesFixedLen = fieldRangesFixedLen;
        this.variableOffsetsPosition = variableOffsetsPosition;
        this.fixedEnd = fixedEnd;
        // TODO: This options are necessary for ContainerNodeStruct to override this.
        // Refactor this constructor to allow customization without pollutin the options
        this.TreeView = opts?.getContainerTreeViewClass?.(this) ?? getContainerTreeViewClass(this);
        this.TreeViewDU = opts?.getContainerTreeViewDUClass?.(this) ?? getContainerTreeViewDUClass(this);
        const fieldBytes = this.fieldsEntries.length * 32;
        this.blocksBuffer = new Uint8Array(Math.ceil(fieldBytes / 64) * 64);
    }
    static named(fields, opts) {
        return new (namedClass(ContainerType, opts.typeName))(fields, opts);
    }
    defaultValue() {
        const value = {};
        for (const { fieldName, fieldType } of this.fieldsEntries) {
            value[fieldName] = fieldType.defaultValue();
        }
        return value;
    }
    getView(tree) {
        return new this.TreeView(this, tree);
    }
    getViewDU(node, cache) {
        return new this.TreeViewDU(this, node, cache);
    }
    cacheOfViewDU(view) {
        return view.cache;
    }
    commitView(view) {
        return view.node;
    }
    commitViewDU(view, hcOffset = 0, hcByLevel = null) {
        view.commit(hcOffset, hcByLevel);
        return view.node;
    }
    // Serialization + deserialization
    // -------------------------------
    // Containers can mix fixed length and variable length data.
    //
    // Fixed part                         Variable part
    // [field1 offset][field2 data       ][field1 data               ]
    // [0x000000c]    [0xaabbaabbaabbaabb][0xffffffffffffffffffffffff]
    value_serializedSize(value) {
        let totalSize = 0;
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            const { fieldName, fieldType } = this.fieldsEntries[i];
            // Offset (4 bytes) + size
            totalSize +=
                fieldType.fixedSize === null ? 4 + fieldType.value_serializedSize(value[fieldName]) : fieldType.fixedSize;
        }
        return totalSize;
    }
    value_serializeToBytes(output, offset, value) {
        let fixedIndex = offset;
        let variableIndex = offset + this.fixedEnd;
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            const { fieldName, fieldType } = this.fieldsEntries[i];
            if (fieldType.fixedSize === null) {
                // write offset
                output.dataView.setUint32(fixedIndex, variableIndex - offset, true);
                fixedIndex += 4;
                // write serialized element to variable section
                variableIndex = fieldType.value_serializeToBytes(output, variableIndex, value[fieldName]);
            }
            else {
                fixedIndex = fieldType.value_serializeToBytes(output, fixedIndex, value[fieldName]);
            }
        }
        return variableIndex;
    }
    value_deserializeFromBytes(data, start, end, reuseBytes) {
        const fieldRanges = this.getFieldRanges(data.dataView, start, end);
        const value = {};
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            const { fieldName, fieldType } = this.fieldsEntries[i];
            const fieldRange = fieldRanges[i];
            value[fieldName] = fieldType.value_deserializeFromBytes(data, start + fieldRange.start, start + fieldRange.end, reuseBytes);
        }
        return value;
    }
    tree_serializedSize(node) {
        let totalSize = 0;
        const nodes = getNodesAtDepth(node, this.depth, 0, this.fieldsEntries.length);
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            const { fieldType } = this.fieldsEntries[i];
            const node = nodes[i];
            // Offset (4 bytes) + size
            totalSize += fieldType.fixedSize === null ? 4 + fieldType.tree_serializedSize(node) : fieldType.fixedSize;
        }
        return totalSize;
    }
    tree_serializeToBytes(output, offset, node) {
        let fixedIndex = offset;
        let variableIndex = offset + this.fixedEnd;
        const nodes = getNodesAtDepth(node, this.depth, 0, this.fieldsEntries.length);
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            const { fieldType } = this.fieldsEntries[i];
            const node = nodes[i];
            if (fieldType.fixedSize === null) {
                // write offset
                output.dataView.setUint32(fixedIndex, variableIndex - offset, true);
                fixedIndex += 4;
                // write serialized element to variable section
                variableIndex = fieldType.tree_serializeToBytes(output, variableIndex, node);
            }
            else {
                fixedIndex = fieldType.tree_serializeToBytes(output, fixedIndex, node);
            }
        }
        return variableIndex;
    }
    tree_deserializeFromBytes(data, start, end) {
        const fieldRanges = this.getFieldRanges(data.dataView, start, end);
        const nodes = new Array(this.fieldsEntries.length);
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            const { fieldType } = this.fieldsEntries[i];
            const fieldRange = fieldRanges[i];
            nodes[i] = fieldType.tree_deserializeFromBytes(data, start + fieldRange.start, start + fieldRange.end);
        }
        return subtreeFillToContents(nodes, this.depth);
    }
    // Merkleization
    getBlocksBytes(struct) {
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            const { fieldName, fieldType } = this.fieldsEntries[i];
            fieldType.hashTreeRootInto(struct[fieldName], this.blocksBuffer, i * 32);
        }
        // remaining bytes are zeroed as we never write them
        return this.blocksBuffer;
    }
    // Proofs
    // getPropertyGindex
    // getPropertyType
    // tree_getLeafGindices
    getPropertyGindex(prop) {
        const gindex = this.fieldsGindex[prop] ?? this.fieldsGindex[this.jsonKeyToFieldName[prop]];
        if (gindex === undefined)
            throw Error(`Unknown container property ${prop}`);
        return gindex;
    }
    getPropertyType(prop) {
        const type = this.fields[prop] ?? this.fields[this.jsonKeyToFieldName[prop]];
        if (type === undefined)
            throw Error(`Unknown container property ${prop}`);
        return type;
    }
    getIndexProperty(index) {
        if (index >= this.fieldsEntries.length) {
            return null;
        }
        return this.fieldsEntries[index].fieldName;
    }
    tree_getLeafGindices(rootGindex, rootNode) {
        const gindices = [];
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            const { fieldName, fieldType } = this.fieldsEntries[i];
            const fieldGindex = this.fieldsGindex[fieldName];
            const fieldGindexFromRoot = gindex_concatGindices([rootGindex, fieldGindex]);
            if (fieldType.isBasic) {
                gindices.push(fieldGindexFromRoot);
            }
            else {
                const compositeType = fieldType;
                if (fieldType.fixedSize === null) {
                    if (!rootNode) {
                        throw new Error("variable type requires tree argument to get leaves");
                    }
                    for (const g of compositeType.tree_getLeafGindices(fieldGindexFromRoot, getNode(rootNode, fieldGindex)))
                        gindices.push(g);
                }
                else {
                    for (const g of compositeType.tree_getLeafGindices(fieldGindexFromRoot))
                        gindices.push(g);
                }
            }
        }
        return gindices;
    }
    // JSON
    fromJson(json) {
        if (typeof json !== "object") {
            throw Error("JSON must be of type object");
        }
        if (json === null) {
            throw Error("JSON must not be null");
        }
        const value = {};
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            const { fieldName, fieldType, jsonKey } = this.fieldsEntries[i];
            const jsonValue = json[jsonKey];
            if (jsonValue === undefined) {
                throw Error(`JSON expected key ${jsonKey} is undefined`);
            }
            value[fieldName] = fieldType.fromJson(jsonValue);
        }
        return value;
    }
    toJson(value) {
        const json = {};
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            const { fieldName, fieldType, jsonKey } = this.fieldsEntries[i];
            json[jsonKey] = fieldType.toJson(value[fieldName]);
        }
        return json;
    }
    clone(value) {
        const newValue = {};
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            const { fieldName, fieldType } = this.fieldsEntries[i];
            newValue[fieldName] = fieldType.clone(value[fieldName]);
        }
        return newValue;
    }
    equals(a, b) {
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            const { fieldName, fieldType } = this.fieldsEntries[i];
            if (!fieldType.equals(a[fieldName], b[fieldName])) {
                return false;
            }
        }
        return true;
    }
    /**
     * Deserializer helper: Returns the bytes ranges of all fields, both variable and fixed size.
     * Fields may not be contiguous in the serialized bytes, so the returned ranges are [start, end].
     * - For fixed size fields re-uses the pre-computed values this.fieldRangesFixedLen
     * - For variable size fields does a first pass over the fixed section to read offsets
     */
    getFieldRanges(data, start, end) {
        if (this.variableOffsetsPosition.length === 0) {
            // Validate fixed length container
            const size = end - start;
            if (size !== this.fixedEnd) {
                throw Error(`${this.typeName} size ${size} not equal fixed size ${this.fixedEnd}`);
            }
            return this.fieldRangesFixedLen;
        }
        // Read offsets in one pass
        const offsets = readVariableOffsets(data, start, end, this.fixedEnd, this.variableOffsetsPosition);
        offsets.push(end - start); // The offsets are relative to the start
        // Merge fieldRangesFixedLen + offsets in one array
        let variableIdx = 0;
        let fixedIdx = 0;
        const fieldRanges = new Array(this.isFixedLen.length);
        for (let i = 0; i < this.isFixedLen.length; i++) {
            if (this.isFixedLen[i]) {
                // push from fixLen ranges ++
                fieldRanges[i] = this.fieldRangesFixedLen[fixedIdx++];
            }
            else {
                // push from varLen ranges ++
                fieldRanges[i] = { start: offsets[variableIdx], end: offsets[variableIdx + 1] };
                variableIdx++;
            }
        }
        return fieldRanges;
    }
}
/**
 * Returns the byte ranges of all variable size fields.
 */
function readVariableOffsets(data, start, end, fixedEnd, variableOffsetsPosition) {
    // Since variable-sized values can be interspersed with fixed-sized values, we precalculate
    // the offset indices so we can more easily deserialize the fields in once pass first we get the fixed sizes
    // Note: `fixedSizes[i] = null` if that field has variable length
    const size = end - start;
    // with the fixed sizes, we can read the offsets, and store for our single pass
    const offsets = new Array(variableOffsetsPosition.length);
    for (let i = 0; i < variableOffsetsPosition.length; i++) {
        const offset = data.getUint32(start + variableOffsetsPosition[i], true);
        // Validate offsets. If the list is empty the offset points to the end of the buffer, offset == size
        if (offset > size) {
            throw new Error(`Offset out of bounds ${offset} > ${size}`);
        }
        if (i === 0) {
            if (offset !== fixedEnd) {
                throw new Error(`First offset must equal to fixedEnd ${offset} != ${fixedEnd}`);
            }
        }
        else {
            if (offset < offsets[i - 1]) {
                throw new Error(`Offsets must be increasing ${offset} < ${offsets[i - 1]}`);
            }
        }
        offsets[i] = offset;
    }
    return offsets;
}
/**
 * Precompute fixed and variable offsets position for faster deserialization.
 * @returns Does a single pass over all fields and returns:
 * - isFixedLen: If field index [i] is fixed length
 * - fieldRangesFixedLen: For fields with fixed length, their range of bytes
 * - variableOffsetsPosition: Position of the 4 bytes offset for variable size fields
 * - fixedEnd: End of the fixed size range
 * -
 */
function precomputeSerdesData(fields) {
    const isFixedLen = [];
    const fieldRangesFixedLen = [];
    const variableOffsetsPosition = [];
    let pointerFixed = 0;
    for (const fieldType of Object.values(fields)) {
        isFixedLen.push(fieldType.fixedSize !== null);
        if (fieldType.fixedSize === null) {
            // Variable length
            variableOffsetsPosition.push(pointerFixed);
            pointerFixed += 4;
        }
        else {
            fieldRangesFixedLen.push({ start: pointerFixed, end: pointerFixed + fieldType.fixedSize });
            pointerFixed += fieldType.fixedSize;
        }
    }
    return {
        isFixedLen,
        fieldRangesFixedLen,
        variableOffsetsPosition,
        fixedEnd: pointerFixed,
    };
}
/**
 * Precompute sizes of the Container doing one pass over fields
 */
function precomputeSizes(fields) {
    let minLen = 0;
    let maxLen = 0;
    let fixedSize = 0;
    for (const fieldType of Object.values(fields)) {
        minLen += fieldType.minSize;
        maxLen += fieldType.maxSize;
        if (fieldType.fixedSize === null) {
            // +4 for the offset
            minLen += 4;
            maxLen += 4;
            fixedSize = null;
        }
        else if (fixedSize !== null) {
            fixedSize += fieldType.fixedSize;
        }
    }
    return { minLen, maxLen, fixedSize };
}
/**
 * Compute the JSON key for each fieldName. There will exist a single JSON representation for each type.
 * To transform JSON payloads to a casing that is different from the type's defined use external tooling.
 */
function precomputeJsonKey(fieldName, casingMap, jsonCase) {
    if (casingMap) {
        const keyFromCaseMap = casingMap[fieldName];
        if (keyFromCaseMap === undefined) {
            throw Error(`casingMap[${String(fieldName)}] not defined`);
        }
        return keyFromCaseMap;
    }
    if (jsonCase)
        return Case[jsonCase](fieldName);
    return fieldName;
}
/**
 * Render field typeNames for a detailed typeName of this Container
 */
function renderContainerTypeName(fields, prefix = "Container") {
    const fieldNames = Object.keys(fields);
    const fieldTypeNames = fieldNames
        .map((fieldName) => `${String(fieldName)}: ${fields[fieldName].typeName}`)
        .join(", ");
    return `${prefix}({${fieldTypeNames}})`;
}
//# sourceMappingURL=container.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/view/arrayBasic.js


class ArrayBasicTreeView extends TreeView {
    type;
    tree;
    constructor(type, tree) {
        super();
        this.type = type;
        this.tree = tree;
    }
    /**
     * Number of elements in the array. Equal to the Uint32 value of the Tree's length node
     */
    get length() {
        return this.type.tree_getLength(this.tree.rootNode);
    }
    get node() {
        return this.tree.rootNode;
    }
    /**
     * Get element at `index`. Returns the Basic element type value directly
     */
    get(index) {
        // First walk through the tree to get the root node for that index
        const chunkIndex = Math.floor(index / this.type.itemsPerChunk);
        const leafNode = this.tree.getNodeAtDepth(this.type.depth, chunkIndex);
        return this.type.elementType.tree_getFromPackedNode(leafNode, index);
    }
    /**
     * Set Basic element type `value` at `index`
     */
    set(index, value) {
        const length = this.length;
        if (index >= length) {
            throw Error(`Error setting index over length ${index} > ${length}`);
        }
        const chunkIndex = Math.floor(index / this.type.itemsPerChunk);
        const leafNodePrev = this.tree.getNodeAtDepth(this.type.depth, chunkIndex);
        // Create a new node to preserve immutability
        const leafNode = leafNodePrev.clone();
        this.type.elementType.tree_setToPackedNode(leafNode, index, value);
        // Commit immediately
        this.tree.setNodeAtDepth(this.type.depth, chunkIndex, leafNode);
    }
    /**
     * Get all values of this array as Basic element type values, from index zero to `this.length - 1`
     * @param values optional output parameter, if is provided it must be an array of the same length as this array
     */
    getAll(values) {
        if (values && values.length !== this.length) {
            throw Error(`Expected ${this.length} values, got ${values.length}`);
        }
        const length = this.length;
        const chunksNode = this.type.tree_getChunksNode(this.node);
        const chunkCount = Math.ceil(length / this.type.itemsPerChunk);
        const leafNodes = getNodesAtDepth(chunksNode, this.type.chunkDepth, 0, chunkCount);
        values = values ?? new Array(length);
        const itemsPerChunk = this.type.itemsPerChunk; // Prevent many access in for loop below
        const lenFullNodes = Math.floor(length / itemsPerChunk);
        const remainder = length % itemsPerChunk;
        for (let n = 0; n < lenFullNodes; n++) {
            const leafNode = leafNodes[n];
            // TODO: Implement add a fast bulk packed element reader in the elementType
            // ```
            // abstract getValuesFromPackedNode(leafNode: LeafNode, output: V[], indexOffset: number): void;
            // ```
            // if performance here is a problem
            for (let i = 0; i < itemsPerChunk; i++) {
                values[n * itemsPerChunk + i] = this.type.elementType.tree_getFromPackedNode(leafNode, i);
            }
        }
        if (remainder > 0) {
            const leafNode = leafNodes[lenFullNodes];
            for (let i = 0; i < remainder; i++) {
                values[lenFullNodes * itemsPerChunk + i] = this.type.elementType.tree_getFromPackedNode(leafNode, i);
            }
        }
        return values;
    }
}
//# sourceMappingURL=arrayBasic.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/view/listBasic.js


class ListBasicTreeView extends ArrayBasicTreeView {
    type;
    tree;
    constructor(type, tree) {
        super(type, tree);
        this.type = type;
        this.tree = tree;
    }
    /**
     * Adds one value element at the end of the array and adds 1 to the current Tree length.
     */
    push(value) {
        const length = this.length;
        if (length >= this.type.limit) {
            throw Error("Error pushing over limit");
        }
        this.type.tree_setLength(this.tree, length + 1);
        // If in new node..
        if (length % this.type.itemsPerChunk === 0) {
            // TODO: Optimize: This `inNewNode` could be ommitted but it would cause a full navigation in .set()
            // Benchmark the cost of that navigation vs the extra math here
            // TODO: Optimize: prevent double initialization
            const leafNode = LeafNode.fromZero();
            this.type.elementType.tree_setToPackedNode(leafNode, length, value);
            // Commit immediately
            const chunkIndex = Math.floor(length / this.type.itemsPerChunk);
            this.tree.setNodeAtDepth(this.type.depth, chunkIndex, leafNode);
        }
        else {
            // Re-use .set() since no new node is added
            this.set(length, value);
        }
    }
}
//# sourceMappingURL=listBasic.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/viewDU/arrayBasic.js


class ArrayBasicTreeViewDU extends TreeViewDU {
    type;
    _rootNode;
    nodes;
    nodesChanged = new Set();
    _length;
    dirtyLength = false;
    nodesPopulated;
    constructor(type, _rootNode, cache) {
        super();
        this.type = type;
        this._rootNode = _rootNode;
        if (cache) {
            this.nodes = cache.nodes;
            this._length = cache.length;
            this.nodesPopulated = cache.nodesPopulated;
        }
        else {
            this.nodes = [];
            this._length = this.type.tree_getLength(_rootNode);
            this.nodesPopulated = false;
        }
    }
    /**
     * Number of elements in the array. Equal to un-commited length of the array
     */
    get length() {
        return this._length;
    }
    get node() {
        return this._rootNode;
    }
    get cache() {
        return {
            nodes: this.nodes,
            length: this._length,
            nodesPopulated: this.nodesPopulated,
        };
    }
    /**
     * Get element at `index`. Returns the Basic element type value directly
     */
    get(index) {
        // First walk through the tree to get the root node for that index
        const chunkIndex = Math.floor(index / this.type.itemsPerChunk);
        let node = this.nodes[chunkIndex];
        if (node === undefined) {
            node = getNodeAtDepth(this._rootNode, this.type.depth, chunkIndex);
            this.nodes[chunkIndex] = node;
        }
        return this.type.elementType.tree_getFromPackedNode(node, index);
    }
    /**
     * Set Basic element type `value` at `index`
     */
    set(index, value) {
        if (index >= this._length) {
            throw Error(`Error setting index over length ${index} > ${this._length}`);
        }
        const chunkIndex = Math.floor(index / this.type.itemsPerChunk);
        // Create new node if current leafNode is not dirty
        let nodeChanged;
        if (this.nodesChanged.has(chunkIndex)) {
            // TODO: This assumes that node has already been populated
            nodeChanged = this.nodes[chunkIndex];
        }
        else {
            const nodePrev = (this.nodes[chunkIndex] ??
                getNodeAtDepth(this._rootNode, this.type.depth, chunkIndex));
            nodeChanged = nodePrev.clone();
            // Store the changed node in the nodes cache
            this.nodes[chunkIndex] = nodeChanged;
            this.nodesChanged.add(chunkIndex);
        }
        this.type.elementType.tree_setToPackedNode(nodeChanged, index, value);
    }
    /**
     * Get all values of this array as Basic element type values, from index zero to `this.length - 1`
     * @param values optional output parameter, if is provided it must be an array of the same length as this array
     */
    getAll(values) {
        if (values && values.length !== this._length) {
            throw Error(`Expected ${this._length} values, got ${values.length}`);
        }
        if (!this.nodesPopulated) {
            const nodesPrev = this.nodes;
            const chunksNode = this.type.tree_getChunksNode(this.node);
            const chunkCount = Math.ceil(this._length / this.type.itemsPerChunk);
            this.nodes = getNodesAtDepth(chunksNode, this.type.chunkDepth, 0, chunkCount);
            // Re-apply changed nodes
            for (const index of this.nodesChanged) {
                this.nodes[index] = nodesPrev[index];
            }
            this.nodesPopulated = true;
        }
        values = values ?? new Array(this._length);
        const itemsPerChunk = this.type.itemsPerChunk; // Prevent many access in for loop below
        const lenFullNodes = Math.floor(this._length / itemsPerChunk);
        const remainder = this._length % itemsPerChunk;
        // TODO Optimize: caching the variables used in the loop above it
        for (let n = 0; n < lenFullNodes; n++) {
            const leafNode = this.nodes[n];
            // TODO: Implement add a fast bulk packed element reader in the elementType
            // ```
            // abstract getValuesFromPackedNode(leafNode: LeafNode, output: V[], indexOffset: number): void;
            // ```
            // if performance here is a problem
            for (let i = 0; i < itemsPerChunk; i++) {
                values[n * itemsPerChunk + i] = this.type.elementType.tree_getFromPackedNode(leafNode, i);
            }
        }
        if (remainder > 0) {
            const leafNode = this.nodes[lenFullNodes];
            for (let i = 0; i < remainder; i++) {
                values[lenFullNodes * itemsPerChunk + i] = this.type.elementType.tree_getFromPackedNode(leafNode, i);
            }
        }
        return values;
    }
    /**
     * When we need to compute HashComputations (hcByLevel != null):
     *   - if old _rootNode is hashed, then only need to put pending changes to hcByLevel
     *   - if old _rootNode is not hashed, need to traverse and put to hcByLevel
     */
    commit(hcOffset = 0, hcByLevel = null) {
        const isOldRootHashed = this._rootNode.h0 !== null;
        if (this.nodesChanged.size === 0) {
            if (!isOldRootHashed && hcByLevel !== null) {
                getHashComputations(this._rootNode, hcOffset, hcByLevel);
            }
            return;
        }
        // Numerical sort ascending
        const indexes = Array.from(this.nodesChanged.keys()).sort((a, b) => a - b);
        const nodes = new Array(indexes.length);
        for (let i = 0; i < indexes.length; i++) {
            nodes[i] = this.nodes[indexes[i]];
        }
        const chunksNode = this.type.tree_getChunksNode(this._rootNode);
        const offsetThis = hcOffset + this.type.tree_chunksNodeOffset();
        const byLevelThis = hcByLevel != null && isOldRootHashed ? hcByLevel : null;
        const newChunksNode = setNodesAtDepth(chunksNode, this.type.chunkDepth, indexes, nodes, offsetThis, byLevelThis);
        this._rootNode = this.type.tree_setChunksNode(this._rootNode, newChunksNode, this.dirtyLength ? this._length : null, hcOffset, isOldRootHashed ? hcByLevel : null);
        if (!isOldRootHashed && hcByLevel !== null) {
            getHashComputations(this._rootNode, hcOffset, hcByLevel);
        }
        this.nodesChanged.clear();
        this.dirtyLength = false;
    }
    clearCache() {
        this.nodes = [];
        this.nodesPopulated = false;
        // Must clear nodesChanged, otherwise a subsequent commit call will break, because it assumes a node is there
        this.nodesChanged.clear();
        // Reset cached length only if it has been mutated
        if (this.dirtyLength) {
            this._length = this.type.tree_getLength(this._rootNode);
            this.dirtyLength = false;
        }
    }
}
//# sourceMappingURL=arrayBasic.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/viewDU/listBasic.js



class ListBasicTreeViewDU extends ArrayBasicTreeViewDU {
    type;
    _rootNode;
    constructor(type, _rootNode, cache) {
        super(type, _rootNode, cache);
        this.type = type;
        this._rootNode = _rootNode;
    }
    /**
     * Adds one value element at the end of the array and adds 1 to the un-commited ViewDU length
     */
    push(value) {
        if (this._length >= this.type.limit) {
            throw Error("Error pushing over limit");
        }
        // Mutate length before .set()
        this.dirtyLength = true;
        const index = this._length++;
        // If in new node..
        if (index % this.type.itemsPerChunk === 0) {
            // Set a zero node to the nodes array to avoid a navigation downwards in .set()
            const chunkIndex = Math.floor(index / this.type.itemsPerChunk);
            this.nodes[chunkIndex] = zeroNode_zeroNode(0);
        }
        this.set(index, value);
    }
    /**
     * Returns a new ListBasicTreeViewDU instance with the values from 0 to `index`.
     * To achieve it, rebinds the underlying tree zero-ing all nodes right of `chunkIindex`.
     * Also set all value right of `index` in the same chunk to 0.
     */
    sliceTo(index) {
        if (index < 0) {
            throw new Error(`Does not support sliceTo() with negative index ${index}`);
        }
        // Commit before getting rootNode to ensure all pending data is in the rootNode
        this.commit();
        // All nodes beyond length are already zero
        if (index >= this._length - 1) {
            return this;
        }
        const rootNode = this._rootNode;
        const chunkIndex = Math.floor(index / this.type.itemsPerChunk);
        const nodePrev = (this.nodes[chunkIndex] ?? getNodeAtDepth(rootNode, this.type.depth, chunkIndex));
        // we can't set remaining items in the same chunk to 0 with tree_setToPackedNode api due to setBitwiseOR in UintNumberType
        // instead, we set the same value in nodePrev up until index
        const nodeChanged = LeafNode.fromZero();
        for (let i = chunkIndex * this.type.itemsPerChunk; i <= index; i++) {
            const prevValue = this.type.elementType.tree_getFromPackedNode(nodePrev, i);
            this.type.elementType.tree_setToPackedNode(nodeChanged, i, prevValue);
        }
        const chunksNode = this.type.tree_getChunksNode(this._rootNode);
        let newChunksNode = setNodesAtDepth(chunksNode, this.type.chunkDepth, [chunkIndex], [nodeChanged]);
        // also do the treeZeroAfterIndex operation on the chunks tree
        newChunksNode = treeZeroAfterIndex(newChunksNode, this.type.chunkDepth, chunkIndex);
        // Must set new length and commit to tree to restore the same tree at that index
        const newLength = index + 1;
        const newRootNode = this.type.tree_setChunksNode(rootNode, newChunksNode, newLength);
        return this.type.getViewDU(newRootNode);
    }
    /**
     * Same method to `type/listBasic.ts` leveraging cached nodes.
     */
    serializeToBytes(output, offset) {
        this.commit();
        const { nodes, nodesPopulated } = this.cache;
        const chunksNode = this.type.tree_getChunksNode(this._rootNode);
        return tree_serializeToBytesArrayBasic(this.type.elementType, this._length, this.type.chunkDepth, output, offset, chunksNode, nodesPopulated ? nodes : null);
    }
}
//# sourceMappingURL=listBasic.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/type/array.js



/**
 * Array: ordered homogeneous collection
 */
class ArrayType extends CompositeType {
    elementType;
    constructor(elementType, cachePermanentRootStruct) {
        super(cachePermanentRootStruct);
        this.elementType = elementType;
    }
    defaultValue() {
        return value_defaultValueArray(this.elementType, this.defaultLen);
    }
    // Proofs
    getPropertyType() {
        return this.elementType;
    }
    getPropertyGindex(prop) {
        if (typeof prop !== "number") {
            throw Error(`Invalid array index: ${prop}`);
        }
        const chunkIdx = Math.floor(prop / this.itemsPerChunk);
        return toGindex(this.depth, BigInt(chunkIdx));
    }
    getIndexProperty(index) {
        return index;
    }
    tree_getLeafGindices(rootGindex, rootNode) {
        let length;
        if (this.isList) {
            if (!rootNode) {
                throw new Error("List type requires tree argument to get leaves");
            }
            length = this.tree_getLength(rootNode);
        }
        else {
            // Vectors don't need a rootNode to return length
            length = this.tree_getLength(null);
        }
        const gindices = [];
        if (composite_isCompositeType(this.elementType)) {
            // Underlying elements exist one per chunk
            // Iterate through chunk gindices, recursively fetching leaf gindices from each chunk
            const startIndex = toGindex(this.depth, BigInt(0));
            const endGindex = startIndex + BigInt(length);
            const extendedStartIndex = gindex_concatGindices([rootGindex, startIndex]);
            if (this.elementType.fixedSize === null) {
                if (!rootNode) {
                    /* istanbul ignore next - unreachable code */
                    throw new Error("Array of variable size requires tree argument to get leaves");
                }
                // variable-length elements must pass the underlying subtrees to determine the length
                for (let gindex = startIndex, extendedGindex = extendedStartIndex; gindex < endGindex; gindex++, extendedGindex++) {
                    for (const g of this.elementType.tree_getLeafGindices(extendedGindex, getNode(rootNode, gindex)))
                        gindices.push(g);
                }
            }
            else {
                for (let i = 0, extendedGindex = extendedStartIndex; i < length; i++, extendedGindex++) {
                    for (const g of this.elementType.tree_getLeafGindices(extendedGindex))
                        gindices.push(g);
                }
            }
        }
        // Basic
        else {
            const chunkCount = Math.ceil(length / this.itemsPerChunk);
            const startIndex = gindex_concatGindices([rootGindex, toGindex(this.depth, BigInt(0))]);
            const endGindex = startIndex + BigInt(chunkCount);
            for (let gindex = startIndex; gindex < endGindex; gindex++) {
                gindices.push(gindex);
            }
        }
        // include the length chunk
        if (this.isList) {
            gindices.push(gindex_concatGindices([rootGindex, LENGTH_GINDEX]));
        }
        return gindices;
    }
    // JSON
    fromJson(json) {
        // TODO: Do a better typesafe approach, all final classes of ArrayType implement ArrayProps
        // There are multiple tests that cover this path for all clases
        return value_fromJsonArray(this.elementType, json, this);
    }
    toJson(value) {
        return value_toJsonArray(this.elementType, value, this);
    }
    clone(value) {
        return value_cloneArray(this.elementType, value);
    }
    equals(a, b) {
        return value_equals(this.elementType, a, b);
    }
}
//# sourceMappingURL=array.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/type/listBasic.js








/**
 * List: ordered variable-length homogeneous collection, limited to N values
 *
 * Array of Basic type:
 * - Basic types are max 32 bytes long so multiple values may be packed in the same node.
 * - Basic types are never returned in a view wrapper, but their value representation
 */
class ListBasicType extends ArrayType {
    elementType;
    limit;
    typeName;
    itemsPerChunk;
    depth;
    chunkDepth;
    maxChunkCount;
    fixedSize = null;
    minSize;
    maxSize;
    isList = true;
    isViewMutable = true;
    mixInLengthBlockBytes = new Uint8Array(64);
    mixInLengthBuffer = Buffer.from(this.mixInLengthBlockBytes.buffer, this.mixInLengthBlockBytes.byteOffset, this.mixInLengthBlockBytes.byteLength);
    defaultLen = 0;
    constructor(elementType, limit, opts) {
        super(elementType, opts?.cachePermanentRootStruct);
        this.elementType = elementType;
        this.limit = limit;
        if (!elementType.isBasic)
            throw Error("elementType must be basic");
        if (!Number.isInteger(limit) || limit <= 0) {
            throw Error("List limit must be a positive integer");
        }
        this.typeName = opts?.typeName ?? `List[${elementType.typeName}, ${limit}]`;
        // TODO Check that itemsPerChunk is an integer
        this.itemsPerChunk = 32 / elementType.byteLength;
        this.maxChunkCount = Math.ceil((this.limit * elementType.byteLength) / 32);
        this.chunkDepth = maxChunksToDepth(this.maxChunkCount);
        // Depth includes the extra level for the length node
        this.depth = this.chunkDepth + 1;
        this.minSize = 0;
        this.maxSize = this.limit * elementType.maxSize;
    }
    static named(elementType, limit, opts) {
        return new (namedClass(ListBasicType, opts.typeName))(elementType, limit, opts);
    }
    getView(tree) {
        return new ListBasicTreeView(this, tree);
    }
    getViewDU(node, cache) {
        // cache type should be validated (if applicate) in the view
        // biome-ignore lint/suspicious/noExplicitAny: We need to use `any` here explicitly
        return new ListBasicTreeViewDU(this, node, cache);
    }
    commitView(view) {
        return view.node;
    }
    commitViewDU(view, hcOffset = 0, hcByLevel = null) {
        view.commit(hcOffset, hcByLevel);
        return view.node;
    }
    cacheOfViewDU(view) {
        return view.cache;
    }
    // Serialization + deserialization
    value_serializedSize(value) {
        return value.length * this.elementType.byteLength;
    }
    value_serializeToBytes(output, offset, value) {
        return value_serializeToBytesArrayBasic(this.elementType, value.length, output, offset, value);
    }
    value_deserializeFromBytes(data, start, end) {
        return value_deserializeFromBytesArrayBasic(this.elementType, data, start, end, this);
    }
    tree_serializedSize(node) {
        return this.tree_getLength(node) * this.elementType.byteLength;
    }
    tree_serializeToBytes(output, offset, node) {
        const chunksNode = this.tree_getChunksNode(node);
        const length = this.tree_getLength(node);
        return tree_serializeToBytesArrayBasic(this.elementType, length, this.chunkDepth, output, offset, chunksNode);
    }
    tree_deserializeFromBytes(data, start, end) {
        return tree_deserializeFromBytesArrayBasic(this.elementType, this.chunkDepth, data, start, end, this);
    }
    // Helpers for TreeView
    tree_getLength(node) {
        return node.right.getUint(4, 0);
    }
    tree_setLength(tree, length) {
        tree.rootNode = addLengthNode(tree.rootNode.left, length);
    }
    tree_getChunksNode(node) {
        return node.left;
    }
    tree_chunksNodeOffset() {
        // one more level for length, see setChunksNode below
        return 1;
    }
    tree_setChunksNode(rootNode, chunksNode, newLength, hcOffset = 0, hcByLevel = null) {
        return setChunksNode(rootNode, chunksNode, newLength, hcOffset, hcByLevel);
    }
    // Merkleization
    hashTreeRoot(value) {
        // Return cached mutable root if any
        if (this.cachePermanentRootStruct) {
            const cachedRoot = value[symbolCachedPermanentRoot];
            if (cachedRoot) {
                return cachedRoot;
            }
        }
        const root = alloc_allocUnsafe(32);
        const safeCache = true;
        this.hashTreeRootInto(value, root, 0, safeCache);
        // hashTreeRootInto will cache the root if cachePermanentRootStruct is true
        return root;
    }
    hashTreeRootInto(value, output, offset, safeCache = false) {
        if (this.cachePermanentRootStruct) {
            const cachedRoot = value[symbolCachedPermanentRoot];
            if (cachedRoot) {
                output.set(cachedRoot, offset);
                return;
            }
        }
        super.hashTreeRootInto(value, this.mixInLengthBlockBytes, 0);
        // mixInLength
        this.mixInLengthBuffer.writeUIntLE(value.length, 32, 6);
        // one for hashTreeRoot(value), one for length
        const chunkCount = 2;
        merkleizeBlocksBytes(this.mixInLengthBlockBytes, chunkCount, output, offset);
        if (this.cachePermanentRootStruct) {
            cacheRoot(value, output, offset, safeCache);
        }
    }
    getBlocksBytes(value) {
        const byteLen = this.value_serializedSize(value);
        const blockByteLen = Math.ceil(byteLen / 64) * 64;
        // reallocate this.blocksBuffer if needed
        if (byteLen > this.blocksBuffer.length) {
            // pad 1 chunk if maxChunkCount is not even
            this.blocksBuffer = new Uint8Array(blockByteLen);
        }
        const blockBytes = this.blocksBuffer.subarray(0, blockByteLen);
        const uint8Array = blockBytes.subarray(0, byteLen);
        const dataView = new DataView(uint8Array.buffer, uint8Array.byteOffset, uint8Array.byteLength);
        value_serializeToBytesArrayBasic(this.elementType, value.length, { uint8Array, dataView }, 0, value);
        // all padding bytes must be zero, this is similar to set zeroHash(0)
        this.blocksBuffer.subarray(byteLen, blockByteLen).fill(0);
        return blockBytes;
    }
}
//# sourceMappingURL=listBasic.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/view/arrayComposite.js


class ArrayCompositeTreeView extends TreeView {
    type;
    tree;
    constructor(type, tree) {
        super();
        this.type = type;
        this.tree = tree;
    }
    /**
     * Number of elements in the array. Equal to the Uint32 value of the Tree's length node
     */
    get length() {
        return this.type.tree_getLength(this.tree.rootNode);
    }
    /**
     * Returns the View's Tree rootNode
     */
    get node() {
        return this.tree.rootNode;
    }
    /**
     * Get element at `index`. Returns a view of the Composite element type
     */
    get(index) {
        // TODO: Optimize without bitstring
        const gindex = toGindexBitstring(this.type.depth, index);
        const subtree = this.tree.getSubtree(gindex);
        return this.type.elementType.getView(subtree);
    }
    /**
     * Get element at `index`. Returns a view of the Composite element type.
     * DOES NOT PROPAGATE CHANGES: use only for reads and to skip parent references.
     */
    getReadonly(index) {
        // TODO: Optimize without bitstring
        const gindex = toGindexBitstring(this.type.depth, index);
        // tree.getSubtree but without the hook
        const subtree = new Tree(this.tree.getNode(gindex));
        return this.type.elementType.getView(subtree);
    }
    /**
     * Set Composite element type `view` at `index`
     */
    set(index, view) {
        const length = this.length;
        if (index >= length) {
            throw Error(`Error setting index over length ${index} > ${length}`);
        }
        const node = this.type.elementType.commitView(view);
        this.tree.setNodeAtDepth(this.type.depth, index, node);
    }
    /**
     * Returns an array of views of all elements in the array, from index zero to `this.length - 1`.
     * The returned views don't have a parent hook to this View's Tree, so changes in the returned views won't be
     * propagated upwards. To get linked element Views use `this.get()`
     * @param views optional output parameter, if is provided it must be an array of the same length as this array
     */
    getAllReadonly(views) {
        if (views && views.length !== this.length) {
            throw Error(`Expected ${this.length} views, got ${views.length}`);
        }
        const length = this.length;
        const chunksNode = this.type.tree_getChunksNode(this.node);
        const nodes = getNodesAtDepth(chunksNode, this.type.chunkDepth, 0, length);
        views = views ?? new Array(length);
        for (let i = 0; i < length; i++) {
            // TODO: Optimize
            views[i] = this.type.elementType.getView(new Tree(nodes[i]));
        }
        return views;
    }
    /**
     * Returns an array of values of all elements in the array, from index zero to `this.length - 1`.
     * The returned values are not Views so any changes won't be propagated upwards.
     * To get linked element Views use `this.get()`
     * @param values optional output parameter, if is provided it must be an array of the same length as this array
     */
    getAllReadonlyValues(values) {
        if (values && values.length !== this.length) {
            throw Error(`Expected ${this.length} values, got ${values.length}`);
        }
        const length = this.length;
        const chunksNode = this.type.tree_getChunksNode(this.node);
        const nodes = getNodesAtDepth(chunksNode, this.type.chunkDepth, 0, length);
        values = values ?? new Array(length);
        for (let i = 0; i < length; i++) {
            values[i] = this.type.elementType.tree_toValue(nodes[i]);
        }
        return values;
    }
}
//# sourceMappingURL=arrayComposite.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/view/listComposite.js

class ListCompositeTreeView extends ArrayCompositeTreeView {
    type;
    tree;
    constructor(type, tree) {
        super(type, tree);
        this.type = type;
        this.tree = tree;
    }
    /**
     * Adds one view element at the end of the array and adds 1 to the current Tree length.
     */
    push(view) {
        const length = this.length;
        if (length >= this.type.limit) {
            throw Error("Error pushing over limit");
        }
        this.type.tree_setLength(this.tree, length + 1);
        // No need for pre-initialization like in ListBasic.push since ArrayCompositeTreeView.set() doesn't do a get node
        this.set(length, view);
    }
}
//# sourceMappingURL=listComposite.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/type/arrayComposite.js


function minSizeArrayComposite(elementType, minCount) {
    // Variable Length
    if (elementType.fixedSize === null) {
        return minCount * (4 + elementType.minSize);
    }
    // Fixed length
    return minCount * elementType.minSize;
}
function maxSizeArrayComposite(elementType, maxCount) {
    // Variable Length
    if (elementType.fixedSize === null) {
        return maxCount * (4 + elementType.maxSize);
    }
    // Fixed length
    return maxCount * elementType.maxSize;
}
function value_serializedSizeArrayComposite(elementType, length, value) {
    // Variable Length
    if (elementType.fixedSize === null) {
        let size = 0;
        for (let i = 0; i < length; i++) {
            size += 4 + elementType.value_serializedSize(value[i]);
        }
        return size;
    }
    // Fixed length
    return length * elementType.fixedSize;
}
/**
 * @param length In List length = value.length, Vector length = fixed value
 */
function value_serializeToBytesArrayComposite(elementType, length, output, offset, value) {
    // Variable length
    if (elementType.fixedSize === null) {
        let variableIndex = offset + length * 4;
        for (let i = 0; i < length; i++) {
            // write offset
            output.dataView.setUint32(offset + i * 4, variableIndex - offset, true);
            // write serialized element to variable section
            variableIndex = elementType.value_serializeToBytes(output, variableIndex, value[i]);
        }
        return variableIndex;
    }
    // Fixed length
    for (let i = 0; i < length; i++) {
        elementType.value_serializeToBytes(output, offset + i * elementType.fixedSize, value[i]);
    }
    return offset + length * elementType.fixedSize;
}
function value_deserializeFromBytesArrayComposite(elementType, data, start, end, arrayProps, reuseBytes) {
    const { fixedSize } = elementType;
    // Variable length
    if (fixedSize === null) {
        const offsets = readOffsetsArrayComposite(data.dataView, start, end, arrayProps);
        // offsets include the end of the last element
        const length = offsets.length - 1;
        const values = new Array(length);
        for (let i = 0; i < length; i++) {
            // The offsets are relative to the start
            const startEl = start + offsets[i];
            const endEl = start + offsets[i + 1];
            values[i] = elementType.value_deserializeFromBytes(data, startEl, endEl, reuseBytes);
        }
        return values;
    }
    // Fixed length
    const length = readFixedLengthArrayComposite(fixedSize, start, end, arrayProps);
    const values = new Array(length);
    for (let i = 0; i < length; i++) {
        const startEl = start + i * fixedSize;
        values[i] = elementType.value_deserializeFromBytes(data, startEl, startEl + fixedSize, reuseBytes);
    }
    return values;
}
/**
 * @param length In List length = value.length, Vector length = fixed value
 */
function tree_serializedSizeArrayComposite(elementType, length, depth, node) {
    // Variable Length
    if (elementType.fixedSize === null) {
        const nodes = getNodesAtDepth(node, depth, 0, length);
        let size = 0;
        for (let i = 0; i < nodes.length; i++) {
            size += 4 + elementType.tree_serializedSize(nodes[i]);
        }
        return size;
    }
    // Fixed length
    return length * elementType.fixedSize;
}
/**
 * @param length In List length = value.length, Vector length = fixed value
 */
function tree_serializeToBytesArrayComposite(elementType, length, depth, node, output, offset, cachedNodes = null) {
    const nodes = cachedNodes ?? getNodesAtDepth(node, depth, 0, length);
    // Variable Length
    // Indices contain offsets, which are indices deeper in the byte array
    if (elementType.fixedSize === null) {
        let variableIndex = offset + length * 4;
        const { dataView } = output;
        for (let i = 0; i < nodes.length; i++) {
            // write offset
            dataView.setUint32(offset + i * 4, variableIndex - offset, true);
            // write serialized element to variable section
            variableIndex = elementType.tree_serializeToBytes(output, variableIndex, nodes[i]);
        }
        return variableIndex;
    }
    // Fixed length
    for (let i = 0; i < nodes.length; i++) {
        offset = elementType.tree_serializeToBytes(output, offset, nodes[i]);
    }
    return offset;
}
function tree_deserializeFromBytesArrayComposite(elementType, chunkDepth, data, start, end, arrayProps) {
    const { fixedSize } = elementType;
    let nodes;
    // Variable length
    if (fixedSize === null) {
        const offsets = readOffsetsArrayComposite(data.dataView, start, end, arrayProps);
        // offsets include the end of the last element
        const length = offsets.length - 1;
        nodes = new Array(length);
        for (let i = 0; i < length; i++) {
            // The offsets are relative to the start
            const startEl = start + offsets[i];
            const endEl = start + offsets[i + 1];
            nodes[i] = elementType.tree_deserializeFromBytes(data, startEl, endEl);
        }
    }
    // Fixed length
    else {
        const length = readFixedLengthArrayComposite(fixedSize, start, end, arrayProps);
        nodes = new Array(length);
        for (let i = 0; i < length; i++) {
            const startEl = start + i * fixedSize;
            nodes[i] = elementType.tree_deserializeFromBytes(data, startEl, startEl + fixedSize);
        }
    }
    // Read before subtreeFillToContents(), which mutates nodes
    const length = nodes.length;
    // Abstract converting data to LeafNode to allow for custom data representation, such as the hashObject
    const chunksNode = subtreeFillToContents(nodes, chunkDepth);
    // TODO: Add LeafNode.fromUint()
    if (arrayProps.isList) {
        return addLengthNode(chunksNode, length);
    }
    return chunksNode;
}
function value_getBlocksBytesArrayComposite(elementType, length, value, blocksBuffer) {
    const blockBytesLen = Math.ceil(length / 2) * 64;
    if (blockBytesLen > blocksBuffer.length) {
        throw new Error(`blocksBuffer is too small: ${blocksBuffer.length} < ${blockBytesLen}`);
    }
    const blocksBytes = blocksBuffer.subarray(0, blockBytesLen);
    for (let i = 0; i < length; i++) {
        elementType.hashTreeRootInto(value[i], blocksBytes, i * 32);
    }
    const isOddChunk = length % 2 === 1;
    if (isOddChunk) {
        // similar to append zeroHash(0)
        blocksBytes.subarray(length * 32, blockBytesLen).fill(0);
    }
    return blocksBytes;
}
/**
 * Returns the element count of an array of fixed size elements. Element `i` is `[i * fixedSize, (i + 1) * fixedSize)`
 * relative to `start`.
 */
function readFixedLengthArrayComposite(elementFixedSize, start, end, arrayProps) {
    const size = end - start;
    // There's no valid CompositeType with fixed size 0, it's un-rechable code. But prevents diving by zero
    /* istanbul ignore if */
    if (elementFixedSize === 0) {
        throw Error("element fixed length is 0");
    }
    if (size % elementFixedSize !== 0) {
        throw Error(`size ${size} is not multiple of element fixedSize ${elementFixedSize}`);
    }
    const length = size / elementFixedSize;
    // Vector + List length validation
    assertValidArrayLength(length, arrayProps);
    return length;
}
/**
 * Returns the offset of each variable size element relative to `start`, plus a trailing entry equal to `end - start`,
 * so element `i` is always `[offsets[i], offsets[i + 1])`. The array length is the element count + 1.
 */
function readOffsetsArrayComposite(data, start, end, arrayProps) {
    // Indices contain offsets, which are indices deeper in the byte array
    const offsets = readVariableOffsetsArrayComposite(data, start, end - start);
    // Vector + List length validation
    assertValidArrayLength(offsets.length - 1, arrayProps);
    return offsets;
}
/**
 * Reads the values of contiguous variable offsets. Provided buffer includes offsets that point to position
 * within `size`. This function also validates that all offsets are in range.
 *
 * The returned array has one extra trailing entry equal to `size`, see readOffsetsArrayComposite().
 */
function readVariableOffsetsArrayComposite(dataView, start, size) {
    if (size === 0) {
        return new Uint32Array(1);
    }
    // all elements are variable-sized
    // indices contain offsets, which are indices deeper in the byte array
    // The serialized data will start with offsets of all the serialized objects (BYTES_PER_LENGTH_OFFSET bytes each)
    const firstOffset = dataView.getUint32(start, true);
    // Using the first offset, we can compute the length of the list (divide by BYTES_PER_LENGTH_OFFSET), as it gives
    // us the total number of bytes in the offset data
    const offsetDataLength = firstOffset;
    if (firstOffset === 0) {
        throw Error("First offset must be > 0");
    }
    if (offsetDataLength % 4 !== 0) {
        throw Error("Offset data length not multiple of 4");
    }
    // The first offset points to the start of the data section, so it must lie within the array's
    // size. Validate it here, before it is used to size the offsets allocation below.
    if (firstOffset > size) {
        throw new Error(`Offset out of bounds ${firstOffset} > ${size}`);
    }
    const offsetCount = offsetDataLength / 4;
    // Serialized offsets are Uint32, but the implicit terminal offset is the full input size.
    const offsets = size < 2 ** 32 ? new Uint32Array(offsetCount + 1) : new Float64Array(offsetCount + 1);
    offsets[0] = firstOffset;
    // ArrayComposite has a contiguous section of offsets, then the data
    //
    //    [offset 1] [offset 2] [data 1 ..........] [data 2 ..]
    // 0x 08000000   0e000000   010002000300        01000200
    //
    // Ensure that:
    // - Offsets point to regions of > 0 bytes, i.e. are increasing
    // - Offsets don't point to bytes outside of the array's size
    //
    // In the example above the first offset is 8, so 8 / 4 = 2 offsets.
    // Then, read the rest of offsets to get offsets = [8, 14]
    for (let offsetIdx = 1; offsetIdx < offsetCount; offsetIdx++) {
        const offset = dataView.getUint32(start + offsetIdx * 4, true);
        offsets[offsetIdx] = offset;
        // Offsets must point to data within the Array bytes section
        if (offset > size) {
            throw new Error(`Offset out of bounds ${offset} > ${size}`);
        }
        if (offset < offsets[offsetIdx - 1]) {
            throw new Error(`Offsets must be increasing ${offset} < ${offsets[offsetIdx - 1]}`);
        }
    }
    offsets[offsetCount] = size;
    return offsets;
}
//# sourceMappingURL=arrayComposite.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/util/snapshot.js


/**
 * Create a zero snapshot with the given chunksDepth.
 */
function zeroSnapshot(chunkDepth) {
    return {
        finalized: [],
        count: 0,
        root: hash64(zeroHash_zeroHash(chunkDepth), zeroHash_zeroHash(0)),
    };
}
//# sourceMappingURL=snapshot.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/viewDU/arrayComposite.js


class ArrayCompositeTreeViewDU extends TreeViewDU {
    type;
    _rootNode;
    nodes;
    caches;
    viewsChanged = new Map();
    _length;
    // TODO: Consider these properties are not accessible in the cache object persisted in the parent's cache.
    // nodes, caches, _length, and nodesPopulated are mutated. Consider having them in a _cache object such that
    // mutations affect the cache already found in the parent object
    dirtyLength = false;
    nodesPopulated;
    constructor(type, _rootNode, cache) {
        super();
        this.type = type;
        this._rootNode = _rootNode;
        if (cache) {
            this.nodes = cache.nodes;
            this.caches = cache.caches;
            this._length = cache.length;
            this.nodesPopulated = cache.nodesPopulated;
        }
        else {
            this.nodes = [];
            this.caches = [];
            this._length = this.type.tree_getLength(_rootNode);
            // If there are exactly 0 nodes, nodesPopulated = true because 0 / 0 are in the nodes array
            this.nodesPopulated = this._length === 0;
        }
    }
    /**
     * Number of elements in the array. Equal to un-commited length of the array
     */
    get length() {
        return this._length;
    }
    get node() {
        return this._rootNode;
    }
    get cache() {
        return {
            nodes: this.nodes,
            caches: this.caches,
            length: this._length,
            nodesPopulated: this.nodesPopulated,
        };
    }
    /**
     * Get element at `index`. Returns a view of the Composite element type.
     *
     * NOTE: Assumes that any view created here will change and will call .commit() on it.
     * .get() should be used only for cases when something may mutate. To get all items without
     * triggering a .commit() in all them use .getAllReadOnly().
     */
    get(index) {
        if (index >= this._length) {
            throw Error(`Error getting index over length ${index} >= ${this._length}`);
        }
        const viewChanged = this.viewsChanged.get(index);
        if (viewChanged) {
            return viewChanged;
        }
        let node = this.nodes[index];
        if (node === undefined) {
            node = getNodeAtDepth(this._rootNode, this.type.depth, index);
            this.nodes[index] = node;
        }
        // Keep a reference to the new view to call .commit on it latter, only if mutable
        const view = this.type.elementType.getViewDU(node, this.caches[index]);
        if (this.type.elementType.isViewMutable) {
            this.viewsChanged.set(index, view);
        }
        // No need to persist the child's view cache since a second get returns this view instance.
        // The cache is only persisted on commit where the viewsChanged map is dropped.
        return view;
    }
    /**
     * Get element at `index`. Returns a view of the Composite element type.
     * DOES NOT PROPAGATE CHANGES: use only for reads and to skip parent references.
     */
    getReadonly(index) {
        if (index >= this._length) {
            throw Error(`Error getting index over length ${index} >= ${this._length}`);
        }
        const viewChanged = this.viewsChanged.get(index);
        if (viewChanged) {
            return viewChanged;
        }
        let node = this.nodes[index];
        if (node === undefined) {
            node = getNodeAtDepth(this._rootNode, this.type.depth, index);
            this.nodes[index] = node;
        }
        return this.type.elementType.getViewDU(node, this.caches[index]);
    }
    // Did not implemented
    // `getReadonlyValue(index: number): ValueOf<ElementType>`
    // because it can break in unexpected ways if there are pending changes in this.viewsChanged.
    // This function could first check if `this.viewsChanged` has a view for `index` and commit it,
    // but that would be pretty slow, and the same result can be achieved with
    // `this.getReadonly(index).toValue()`
    /**
     * Set Composite element type `view` at `index`
     */
    set(index, view) {
        if (index >= this._length) {
            throw Error(`Error setting index over length ${index} > ${this._length}`);
        }
        // When setting a view:
        // - Not necessary to commit node
        // - Not necessary to persist cache
        // Just keeping a reference to the view in this.viewsChanged ensures consistency
        this.viewsChanged.set(index, view);
    }
    /**
     * Returns all elements at every index, if an index is modified it will return the modified view.
     * No need to commit() before calling this function.
     * @param views optional output parameter, if is provided it must be an array of the same length as this array
     */
    getAllReadonly(views) {
        if (views && views.length !== this._length) {
            throw Error(`Expected ${this._length} views, got ${views.length}`);
        }
        this.populateAllOldNodes();
        views = views ?? new Array(this._length);
        for (let i = 0; i < this._length; i++) {
            // this will get pending change first, if not it will get from the `this.nodes` array
            views[i] = this.getReadonly(i);
        }
        return views;
    }
    /**
     * Apply `fn` to each ViewDU in the array.
     * Similar to getAllReadOnly(), no need to commit() before calling this function.
     * if an item is modified it will return the modified view.
     */
    forEach(fn) {
        this.populateAllOldNodes();
        for (let i = 0; i < this._length; i++) {
            fn(this.getReadonly(i), i);
        }
    }
    /**
     * WARNING: Returns all commited changes, if there are any pending changes commit them beforehand
     * @param values optional output parameter, if is provided it must be an array of the same length as this array
     */
    getAllReadonlyValues(values) {
        if (values && values.length !== this._length) {
            throw Error(`Expected ${this._length} values, got ${values.length}`);
        }
        this.populateAllNodes();
        values = values ?? new Array(this._length);
        for (let i = 0; i < this._length; i++) {
            values[i] = this.type.elementType.tree_toValue(this.nodes[i]);
        }
        return values;
    }
    /**
     * Apply `fn` to each value in the array
     */
    forEachValue(fn) {
        this.populateAllNodes();
        for (let i = 0; i < this._length; i++) {
            fn(this.type.elementType.tree_toValue(this.nodes[i]), i);
        }
    }
    /**
     * Get by range of indexes. Returns an array of views of the Composite element type.
     * This is similar to getAllReadonly() where we dont have to commit() before calling this function.
     */
    getReadonlyByRange(startIndex, count) {
        if (startIndex < 0) {
            throw Error(`Error getting by range, startIndex < 0: ${startIndex}`);
        }
        if (count <= 0) {
            throw Error(`Error getting by range, count <= 0: ${count}`);
        }
        const originalLength = this.dirtyLength ? this.type.tree_getLength(this._rootNode) : this._length;
        if (startIndex >= originalLength) {
            throw Error(`Error getting by range, startIndex >= length: ${startIndex} >= ${originalLength}`);
        }
        count = Math.min(count, originalLength - startIndex);
        let dataAvailable = true;
        for (let i = startIndex; i < startIndex + count; i++) {
            if (this.nodes[i] == null) {
                dataAvailable = false;
                break;
            }
        }
        // if one of nodes is not available, get all nodes at depth
        if (!dataAvailable) {
            const nodes = getNodesAtDepth(this._rootNode, this.type.depth, startIndex, count);
            for (const [i, node] of nodes.entries()) {
                this.nodes[startIndex + i] = node;
            }
        }
        const result = new Array(count);
        for (let i = 0; i < count; i++) {
            result[i] = this.getReadonly(startIndex + i);
        }
        return result;
    }
    /**
     * When we need to compute HashComputations (hcByLevel != null):
     *   - if old _rootNode is hashed, then only need to put pending changes to hcByLevel
     *   - if old _rootNode is not hashed, need to traverse and put to hcByLevel
     */
    commit(hcOffset = 0, hcByLevel = null) {
        const isOldRootHashed = this._rootNode.h0 !== null;
        if (this.viewsChanged.size === 0) {
            if (!isOldRootHashed && hcByLevel !== null) {
                getHashComputations(this._rootNode, hcOffset, hcByLevel);
            }
            return;
        }
        // each view may mutate hcByLevel at offset + depth
        const offsetView = hcOffset + this.type.depth;
        // Depth includes the extra level for the length node
        const byLevelView = hcByLevel != null && isOldRootHashed ? hcByLevel : null;
        const nodesChanged = [];
        for (const [index, view] of this.viewsChanged) {
            const node = this.type.elementType.commitViewDU(view, offsetView, byLevelView);
            // there's a chance the view is not changed, no need to rebind nodes in that case
            if (this.nodes[index] !== node) {
                // Set new node in nodes array to ensure data represented in the tree and fast nodes access is equal
                this.nodes[index] = node;
                nodesChanged.push({ index, node });
            }
            // Cache the view's caches to preserve it's data after 'this.viewsChanged.clear()'
            const cache = this.type.elementType.cacheOfViewDU(view);
            if (cache)
                this.caches[index] = cache;
        }
        // TODO: Optimize to loop only once, Numerical sort ascending
        const nodesChangedSorted = nodesChanged.sort((a, b) => a.index - b.index);
        const indexes = nodesChangedSorted.map((entry) => entry.index);
        const nodes = nodesChangedSorted.map((entry) => entry.node);
        const chunksNode = this.type.tree_getChunksNode(this._rootNode);
        const offsetThis = hcOffset + this.type.tree_chunksNodeOffset();
        const byLevelThis = hcByLevel != null && isOldRootHashed ? hcByLevel : null;
        const newChunksNode = setNodesAtDepth(chunksNode, this.type.chunkDepth, indexes, nodes, offsetThis, byLevelThis);
        this._rootNode = this.type.tree_setChunksNode(this._rootNode, newChunksNode, this.dirtyLength ? this._length : null, hcOffset, hcByLevel);
        if (!isOldRootHashed && hcByLevel !== null) {
            getHashComputations(this._rootNode, hcOffset, hcByLevel);
        }
        this.viewsChanged.clear();
        this.dirtyLength = false;
    }
    clearCache() {
        this.nodes = [];
        this.caches = [];
        this.nodesPopulated = false;
        // It's not necessary to clear this.viewsChanged since they have no effect on the cache.
        // However preserving _SOME_ caches results in a very unpredictable experience.
        this.viewsChanged.clear();
        // Reset cached length only if it has been mutated
        if (this.dirtyLength) {
            this._length = this.type.tree_getLength(this._rootNode);
            this.dirtyLength = false;
        }
    }
    populateAllNodes() {
        // If there's uncommited changes it may break.
        // this.length can be increased but this._rootNode doesn't have that item
        if (this.viewsChanged.size > 0) {
            throw Error("Must commit changes before reading all nodes");
        }
        if (!this.nodesPopulated) {
            this.nodes = getNodesAtDepth(this._rootNode, this.type.depth, 0, this.length);
            this.nodesPopulated = true;
        }
    }
    /**
     * Similar to `populateAllNodes` but this does not require a commit() before reading all nodes.
     * If there are pendingChanges, they will NOT be included in the `nodes` array.
     */
    populateAllOldNodes() {
        if (!this.nodesPopulated) {
            const originalLength = this.dirtyLength ? this.type.tree_getLength(this._rootNode) : this._length;
            this.nodes = getNodesAtDepth(this._rootNode, this.type.depth, 0, originalLength);
            this.nodesPopulated = true;
        }
    }
}
//# sourceMappingURL=arrayComposite.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/viewDU/listComposite.js




class ListCompositeTreeViewDU extends ArrayCompositeTreeViewDU {
    type;
    _rootNode;
    constructor(type, _rootNode, cache) {
        super(type, _rootNode, cache);
        this.type = type;
        this._rootNode = _rootNode;
    }
    /**
     * Adds one value element at the end of the array and adds 1 to the un-commited ViewDU length
     */
    push(view) {
        if (this._length >= this.type.limit) {
            throw Error("Error pushing over limit");
        }
        this.dirtyLength = true;
        const index = this._length++;
        // No need for pre-initialization like in ListBasic.push since ArrayCompositeTreeViewDU.set() doesn't do a get node
        this.set(index, view);
    }
    /**
     * Returns a new ListCompositeTreeViewDU instance with the values from 0 to `index`.
     * The new list is equivalent to (pseudo-code):
     *
     * ```ts
     * const nodes = getChunkNodes()
     * return listFromChunkNodes(nodes.slice(0, index + 1))
     * ```
     *
     * To achieve it, rebinds the underlying tree zero-ing all nodes right of `index`.
     *
     * Note: Using index = -1, returns an empty list of length 0.
     */
    sliceTo(index) {
        // Commit before getting rootNode to ensure all pending data is in the rootNode
        this.commit();
        const rootNode = this._rootNode;
        const length = this._length;
        // All nodes beyond length are already zero
        // Array of length 2: [X,X,0,0], for index >= 1 no action needed
        if (index >= length - 1) {
            return this;
        }
        // Since this is a List, do the treeZeroAfterIndex operation on the chunks tree
        const chunksNode = this.type.tree_getChunksNode(rootNode);
        const newChunksNode = treeZeroAfterIndex(chunksNode, this.type.chunkDepth, index);
        // Must set new length and commit to tree to restore the same tree at that index
        const newLength = index + 1;
        const newRootNode = this.type.tree_setChunksNode(rootNode, newChunksNode, newLength);
        return this.rootNodeToViewDU(newRootNode);
    }
    /**
     * Returns a new ListCompositeTreeViewDU instance with the values from `index` to the end of list
     *
     * ```ts
     * const nodes = getChunkNodes()
     * return listFromChunkNodes(node.slice(index))
     * ```
     *
     * Note: If index === n, returns an empty list of length 0
     *
     */
    sliceFrom(index) {
        // Commit before getting rootNode to ensure all pending data is in the rootNode
        this.commit();
        // populate to `this.nodes` to ensure all nodes are loaded
        this.populateAllNodes();
        // If negative index, try to make it positive long as |index| < length
        if (index < 0) {
            index += this.nodes.length;
        }
        // If slicing from 0 or neg index, no slicing is necesary
        if (index <= 0) {
            return this;
        }
        let newChunksNode;
        let newLength;
        if (index >= this.nodes.length) {
            newChunksNode = zeroNode_zeroNode(this.type.chunkDepth);
            newLength = 0;
        }
        else {
            const nodes = this.nodes.slice(index);
            newChunksNode = subtreeFillToContents(nodes, this.type.chunkDepth);
            newLength = nodes.length;
        }
        const newRootNode = this.type.tree_setChunksNode(this._rootNode, newChunksNode, newLength);
        return this.rootNodeToViewDU(newRootNode);
    }
    /**
     * Create snapshot from the first `count` elements of the list.
     */
    toSnapshot(count) {
        // Commit before getting rootNode to ensure all pending data is in the rootNode
        this.commit();
        if (count < 0 || count > this._length) {
            throw Error(`Invalid count ${count}, length is ${this._length}`);
        }
        if (count === 0) {
            return zeroSnapshot(this.type.chunkDepth);
        }
        // sliceTo is inclusive
        const rootNode = this.sliceTo(count - 1)._rootNode;
        const chunksNode = this.type.tree_getChunksNode(rootNode);
        const snapshot = toSnapshot(chunksNode, this.type.chunkDepth, count);
        return { ...snapshot, root: rootNode.root };
    }
    /**
     * Same method to `type/listComposite.ts` leveraging cached nodes.
     */
    serializeToBytes(output, offset) {
        this.commit();
        this.populateAllNodes();
        const chunksNode = this.type.tree_getChunksNode(this._rootNode);
        return tree_serializeToBytesArrayComposite(this.type.elementType, this._length, this.type.chunkDepth, chunksNode, output, offset, this.nodes);
    }
    rootNodeToViewDU(rootNode) {
        return this.type.getViewDU(rootNode);
    }
}
//# sourceMappingURL=listComposite.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/type/listComposite.js









/**
 * List: ordered variable-length homogeneous collection, limited to N values
 *
 * Array of Composite type:
 * - Composite types always take at least one chunk
 * - Composite types are always returned as views
 */
class ListCompositeType extends ArrayType {
    elementType;
    limit;
    typeName;
    itemsPerChunk = 1;
    depth;
    chunkDepth;
    maxChunkCount;
    fixedSize = null;
    minSize;
    maxSize;
    isList = true;
    isViewMutable = true;
    blockArray = [];
    mixInLengthBlockBytes = new Uint8Array(64);
    mixInLengthBuffer = Buffer.from(this.mixInLengthBlockBytes.buffer, this.mixInLengthBlockBytes.byteOffset, this.mixInLengthBlockBytes.byteLength);
    defaultLen = 0;
    constructor(elementType, limit, opts) {
        super(elementType, opts?.cachePermanentRootStruct);
        this.elementType = elementType;
        this.limit = limit;
        if (elementType.isBasic)
            throw Error("elementType must not be basic");
        if (!Number.isInteger(limit) || limit <= 0) {
            throw Error("List limit must be a positive integer");
        }
        this.typeName = opts?.typeName ?? `List[${elementType.typeName}, ${limit}]`;
        this.maxChunkCount = this.limit;
        this.chunkDepth = maxChunksToDepth(this.maxChunkCount);
        // Depth includes the extra level for the length node
        this.depth = this.chunkDepth + 1;
        this.minSize = 0;
        this.maxSize = maxSizeArrayComposite(elementType, this.limit);
    }
    // biome-ignore lint/suspicious/noExplicitAny: We need to use `any` here explicitly
    static named(elementType, limit, opts) {
        return new (namedClass(ListCompositeType, opts.typeName))(elementType, limit, opts);
    }
    getView(tree) {
        return new ListCompositeTreeView(this, tree);
    }
    getViewDU(node, cache) {
        // cache type should be validated (if applicate) in the view
        // biome-ignore lint/suspicious/noExplicitAny: We need to use `any` here explicitly
        return new ListCompositeTreeViewDU(this, node, cache);
    }
    commitView(view) {
        return view.node;
    }
    commitViewDU(view, hcOffset = 0, hcByLevel = null) {
        view.commit(hcOffset, hcByLevel);
        return view.node;
    }
    cacheOfViewDU(view) {
        return view.cache;
    }
    // Serialization + deserialization
    value_serializedSize(value) {
        return value_serializedSizeArrayComposite(this.elementType, value.length, value);
    }
    value_serializeToBytes(output, offset, value) {
        return value_serializeToBytesArrayComposite(this.elementType, value.length, output, offset, value);
    }
    value_deserializeFromBytes(data, start, end, reuseBytes) {
        return value_deserializeFromBytesArrayComposite(this.elementType, data, start, end, this, reuseBytes);
    }
    tree_serializedSize(node) {
        const chunksNode = this.tree_getChunksNode(node);
        const length = this.tree_getLength(node);
        return tree_serializedSizeArrayComposite(this.elementType, length, this.chunkDepth, chunksNode);
    }
    tree_serializeToBytes(output, offset, node) {
        const chunksNode = this.tree_getChunksNode(node);
        const length = this.tree_getLength(node);
        return tree_serializeToBytesArrayComposite(this.elementType, length, this.chunkDepth, chunksNode, output, offset);
    }
    tree_deserializeFromBytes(data, start, end) {
        return tree_deserializeFromBytesArrayComposite(this.elementType, this.chunkDepth, data, start, end, this);
    }
    // Helpers for TreeView
    tree_getLength(node) {
        return getLengthFromRootNode(node);
    }
    tree_setLength(tree, length) {
        tree.rootNode = addLengthNode(tree.rootNode.left, length);
    }
    tree_getChunksNode(node) {
        return node.left;
    }
    tree_chunksNodeOffset() {
        // one more level for length, see setChunksNode below
        return 1;
    }
    tree_setChunksNode(rootNode, chunksNode, newLength, hcOffset = 0, hcByLevel = null) {
        return setChunksNode(rootNode, chunksNode, newLength, hcOffset, hcByLevel);
    }
    // Merkleization
    hashTreeRoot(value) {
        // Return cached mutable root if any
        if (this.cachePermanentRootStruct) {
            const cachedRoot = value[symbolCachedPermanentRoot];
            if (cachedRoot) {
                return cachedRoot;
            }
        }
        const root = alloc_allocUnsafe(32);
        const safeCache = true;
        this.hashTreeRootInto(value, root, 0, safeCache);
        // hashTreeRootInto will cache the root if cachePermanentRootStruct is true
        return root;
    }
    hashTreeRootInto(value, output, offset, safeCache = false) {
        if (this.cachePermanentRootStruct) {
            const cachedRoot = value[symbolCachedPermanentRoot];
            if (cachedRoot) {
                output.set(cachedRoot, offset);
                return;
            }
        }
        // should not call super.hashTreeRootInto() here
        // use  merkleizeBlockArray() instead of merkleizeBlocksBytes() to avoid big memory allocation
        // reallocate this.blockArray if needed
        if (value.length > this.blockArray.length) {
            const blockDiff = value.length - this.blockArray.length;
            const newBlocksBytes = new Uint8Array(blockDiff * 64);
            for (let i = 0; i < blockDiff; i++) {
                this.blockArray.push(newBlocksBytes.subarray(i * 64, (i + 1) * 64));
            }
        }
        // populate this.blockArray
        for (let i = 0; i < value.length; i++) {
            // 2 values share a block
            const block = this.blockArray[Math.floor(i / 2)];
            const offset = i % 2 === 0 ? 0 : 32;
            this.elementType.hashTreeRootInto(value[i], block, offset);
        }
        const blockLimit = Math.ceil(value.length / 2);
        // zero out the last block if needed
        if (value.length % 2 === 1) {
            this.blockArray[blockLimit - 1].fill(0, 32);
        }
        // compute hashTreeRoot
        merkleizeBlockArray(this.blockArray, blockLimit, this.maxChunkCount, this.mixInLengthBlockBytes, 0);
        // mixInLength
        this.mixInLengthBuffer.writeUIntLE(value.length, 32, 6);
        // one for hashTreeRoot(value), one for length
        const chunkCount = 2;
        merkleizeBlocksBytes(this.mixInLengthBlockBytes, chunkCount, output, offset);
        if (this.cachePermanentRootStruct) {
            cacheRoot(value, output, offset, safeCache);
        }
    }
    getBlocksBytes() {
        // we use merkleizeBlockArray for hashTreeRoot() computation
        throw Error("getBlockBytes should not be called for ListCompositeType");
    }
}
//# sourceMappingURL=listComposite.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/type/progressive.js

const PROGRESSIVE_LIST_MAX_SIZE = 0xffffffff;
const BASE_CHUNK_COUNT = 1;
const SCALING_FACTOR = 4;
const ZERO_ROOT = new Uint8Array(32);
/**
 * Return the generalized index of a chunk inside a progressive Merkle tree.
 *
 * The progressive tree is a right-recursive, zero-terminated sequence of
 * subtrees with capacities 1, 4, 16, ...
 */
function progressiveChunkGindex(chunkIndex) {
    if (chunkIndex < 0 || !Number.isSafeInteger(chunkIndex)) {
        throw Error(`Invalid progressive chunk index ${chunkIndex}`);
    }
    let subtreeIndex = 0;
    let subtreeStart = 0;
    let subtreeLength = BASE_CHUNK_COUNT;
    while (chunkIndex >= subtreeStart + subtreeLength) {
        subtreeStart += subtreeLength;
        subtreeLength *= SCALING_FACTOR;
        subtreeIndex++;
    }
    const parts = [];
    for (let i = 0; i < subtreeIndex; i++) {
        // Navigate to the successor subtree.
        parts.push(BigInt(3));
    }
    // Navigate to the subtree containing this chunk.
    parts.push(BigInt(2));
    const subtreeDepth = progressiveSubtreeDepth(subtreeIndex);
    if (subtreeDepth > 0) {
        parts.push(toGindex(subtreeDepth, BigInt(chunkIndex - subtreeStart)));
    }
    return gindex_concatGindices(parts);
}
function progressiveChunkGindexFromRoot(rootGindex, chunkIndex) {
    return concatGindices([rootGindex, progressiveChunkGindex(chunkIndex)]);
}
function progressiveSubtreeCount(chunkCount) {
    let remaining = chunkCount;
    let subtreeLength = BASE_CHUNK_COUNT;
    let count = 0;
    while (remaining > 0) {
        remaining -= Math.min(remaining, subtreeLength);
        subtreeLength *= SCALING_FACTOR;
        count++;
    }
    return count;
}
function progressiveSubtreeDepth(subtreeIndex) {
    return subtreeIndex * 2;
}
function merkleizeProgressiveBytes(chunksBytes, chunkCount, output, offset) {
    if (chunkCount === 0) {
        output.set(ZERO_ROOT, offset);
        return;
    }
    if (chunksBytes.length < chunkCount * 32) {
        throw Error(`chunksBytes length ${chunksBytes.length} is less than chunkCount ${chunkCount}`);
    }
    const subtreeRoots = new Array(progressiveSubtreeCount(chunkCount));
    let chunkOffset = 0;
    let subtreeLength = BASE_CHUNK_COUNT;
    for (let subtreeIndex = 0; chunkOffset < chunkCount; subtreeIndex++) {
        const subtreeChunkCount = Math.min(subtreeLength, chunkCount - chunkOffset);
        const subtreeRoot = new Uint8Array(32);
        const start = chunkOffset * 32;
        const end = start + subtreeChunkCount * 32;
        let subtreeBytes;
        if (subtreeChunkCount === subtreeLength && (subtreeLength === 1 || subtreeChunkCount % 2 === 0)) {
            subtreeBytes = chunksBytes.subarray(start, end);
        }
        else {
            subtreeBytes = new Uint8Array(Math.max(32, Math.ceil(subtreeChunkCount / 2) * 64));
            subtreeBytes.set(chunksBytes.subarray(start, end));
        }
        merkleizeBlocksBytes(subtreeBytes, subtreeLength, subtreeRoot, 0);
        subtreeRoots[subtreeIndex] = subtreeRoot;
        chunkOffset += subtreeChunkCount;
        subtreeLength *= SCALING_FACTOR;
    }
    const root = new Uint8Array(32);
    for (let i = subtreeRoots.length - 1; i >= 0; i--) {
        hasher_digest64Into(subtreeRoots[i], root, root);
    }
    output.set(root, offset);
}
function progressiveSubtreeFillToContents(nodes) {
    if (nodes.length === 0) {
        return zeroNode_zeroNode(0);
    }
    const subtreeRoots = [];
    let nodeOffset = 0;
    let subtreeLength = BASE_CHUNK_COUNT;
    for (let subtreeIndex = 0; nodeOffset < nodes.length; subtreeIndex++) {
        const subtreeNodeCount = Math.min(subtreeLength, nodes.length - nodeOffset);
        const subtreeDepth = progressiveSubtreeDepth(subtreeIndex);
        subtreeRoots.push(subtreeFillToContents(nodes.slice(nodeOffset, nodeOffset + subtreeNodeCount), subtreeDepth));
        nodeOffset += subtreeNodeCount;
        subtreeLength *= SCALING_FACTOR;
    }
    let root = zeroNode_zeroNode(0);
    for (let i = subtreeRoots.length - 1; i >= 0; i--) {
        root = new node_BranchNode(subtreeRoots[i], root);
    }
    return root;
}
function getNodesAtProgressiveDepth(rootNode, count) {
    const nodes = [];
    let node = rootNode;
    let remaining = count;
    let subtreeLength = BASE_CHUNK_COUNT;
    for (let subtreeIndex = 0; remaining > 0; subtreeIndex++) {
        if (node.isLeaf()) {
            throw Error("Invalid progressive tree: missing subtree branch");
        }
        const subtreeNodeCount = Math.min(subtreeLength, remaining);
        const subtreeDepth = progressiveSubtreeDepth(subtreeIndex);
        const subtreeNodes = getNodesAtDepth(node.left, subtreeDepth, 0, subtreeNodeCount);
        for (let i = 0; i < subtreeNodes.length; i++) {
            nodes.push(subtreeNodes[i]);
        }
        node = node.right;
        remaining -= subtreeNodeCount;
        subtreeLength *= SCALING_FACTOR;
    }
    return nodes;
}
//# sourceMappingURL=progressive.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/type/progressiveBitList.js









const CHUNKS_GINDEX = BigInt(2);
const progressiveBitList_LENGTH_GINDEX = BigInt(3);
/**
 * ProgressiveBitList: variable-length collection of boolean values without a Merkleization limit.
 * - Serialization is identical to BitList, including the padding bit.
 * - Merkleization uses EIP-7916 progressive merkleization.
 */
class ProgressiveBitListType extends BitArrayType {
    typeName;
    depth = 1;
    chunkDepth = 0;
    fixedSize = null;
    minSize = 1;
    maxSize;
    maxChunkCount = Number.MAX_SAFE_INTEGER;
    isList = true;
    limitBits;
    mixInLengthBlockBytes = new Uint8Array(64);
    mixInLengthBuffer = Buffer.from(this.mixInLengthBlockBytes.buffer, this.mixInLengthBlockBytes.byteOffset, this.mixInLengthBlockBytes.byteLength);
    constructor(opts) {
        super();
        this.limitBits = opts?.limit ?? Number.MAX_SAFE_INTEGER;
        if (!Number.isInteger(this.limitBits) || this.limitBits < 0) {
            throw Error("List limit must be a non-negative integer");
        }
        this.typeName = opts?.typeName ?? "ProgressiveBitList";
        this.maxSize = Math.min(PROGRESSIVE_LIST_MAX_SIZE, Math.ceil(this.limitBits / 8) + 1);
    }
    static named(opts) {
        return new (namedClass(ProgressiveBitListType, opts.typeName))(opts);
    }
    defaultValue() {
        return BitArray.fromBitLen(0);
    }
    createFromProof(proof, root) {
        const rootNode = Tree.createFromProof(proof).rootNode;
        if (root !== undefined && !byteArrayEquals(rootNode.root, root)) {
            throw new Error("Proof does not match trusted root");
        }
        return this.getView(new Tree(rootNode));
    }
    value_serializedSize(value) {
        return progressiveBitList_bitLenToSerializedLength(value.bitLen);
    }
    value_serializeToBytes(output, offset, value) {
        output.uint8Array.set(value.uint8Array, offset);
        return progressiveBitList_applyPaddingBit(output.uint8Array, offset, value.bitLen);
    }
    value_deserializeFromBytes(data, start, end, reuseBytes) {
        const { uint8Array, bitLen } = this.deserializeUint8ArrayBitListFromBytes(data.uint8Array, start, end, reuseBytes);
        return new BitArray(uint8Array, bitLen);
    }
    tree_serializedSize(node) {
        return progressiveBitList_bitLenToSerializedLength(getLengthFromRootNode(node));
    }
    tree_serializeToBytes(output, offset, node) {
        const chunksNode = getChunksNodeFromRootNode(node);
        const bitLen = getLengthFromRootNode(node);
        const byteLen = Math.ceil(bitLen / 8);
        const chunkLen = Math.ceil(byteLen / 32);
        const nodes = getNodesAtProgressiveDepth(chunksNode, chunkLen);
        packedNodeRootsToBytes(output.dataView, offset, byteLen, nodes);
        return progressiveBitList_applyPaddingBit(output.uint8Array, offset, bitLen);
    }
    tree_deserializeFromBytes(data, start, end) {
        const { uint8Array, bitLen } = this.deserializeUint8ArrayBitListFromBytes(data.uint8Array, start, end);
        const dataView = new DataView(uint8Array.buffer, uint8Array.byteOffset, uint8Array.byteLength);
        const nodes = packedRootsBytesToLeafNodes(dataView, 0, uint8Array.length);
        return addLengthNode(progressiveSubtreeFillToContents(nodes), bitLen);
    }
    tree_getByteLen(node) {
        if (!node)
            throw new Error("ProgressiveBitListType requires a node to get leaves");
        return Math.ceil(getLengthFromRootNode(node) / 8);
    }
    hashTreeRoot(value) {
        const root = alloc_allocUnsafe(32);
        this.hashTreeRootInto(value, root, 0);
        return root;
    }
    hashTreeRootInto(value, output, offset) {
        const byteLen = value.uint8Array.length;
        const chunkCount = Math.ceil(byteLen / 32);
        const blockBytes = this.getBlocksBytes(value);
        merkleizeProgressiveBytes(blockBytes, chunkCount, this.mixInLengthBlockBytes, 0);
        this.mixInLengthBuffer.writeUIntLE(value.bitLen, 32, 6);
        merkleizeBlocksBytes(this.mixInLengthBlockBytes, 2, output, offset);
    }
    tree_getLeafGindices(rootGindex, rootNode) {
        const byteLen = this.tree_getByteLen(rootNode);
        const chunkCount = Math.ceil(byteLen / 32);
        const gindices = new Array(chunkCount);
        for (let i = 0; i < chunkCount; i++) {
            gindices[i] = gindex_concatGindices([rootGindex, CHUNKS_GINDEX, progressiveChunkGindex(i)]);
        }
        gindices.push(gindex_concatGindices([rootGindex, progressiveBitList_LENGTH_GINDEX]));
        return gindices;
    }
    deserializeUint8ArrayBitListFromBytes(data, start, end, reuseBytes) {
        const deserialized = deserializeUint8ArrayBitListFromBytes(data, start, end, reuseBytes);
        if (deserialized.bitLen > this.limitBits) {
            throw Error(`bitLen over limit ${deserialized.bitLen} > ${this.limitBits}`);
        }
        return deserialized;
    }
}
function progressiveBitList_bitLenToSerializedLength(bitLen) {
    const bytes = Math.ceil(bitLen / 8);
    return bitLen % 8 === 0 ? bytes + 1 : bytes;
}
function progressiveBitList_applyPaddingBit(output, offset, bitLen) {
    const byteLen = Math.ceil(bitLen / 8);
    const newOffset = offset + byteLen;
    if (bitLen % 8 === 0) {
        output[newOffset] = 1;
        return newOffset + 1;
    }
    output[newOffset - 1] |= 1 << (bitLen % 8);
    return newOffset;
}
//# sourceMappingURL=progressiveBitList.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/type/progressiveByteList.js







const progressiveByteList_CHUNKS_GINDEX = BigInt(2);
const progressiveByteList_LENGTH_GINDEX = BigInt(3);
/**
 * ProgressiveByteList: Immutable alias of ProgressiveList[byte]
 * - Value: `Uint8Array`
 * - View: `Uint8Array`
 * - ViewDU: `Uint8Array`
 *
 * ProgressiveByteList is an immutable value represented by a Uint8Array for memory efficiency and performance.
 * Note: Consumers of this type MUST never mutate the `Uint8Array` representation of a ProgressiveByteList.
 */
class ProgressiveByteListType extends ByteArrayType {
    typeName;
    depth = 1;
    chunkDepth = 0;
    fixedSize = null;
    minSize = 0;
    maxSize;
    maxChunkCount = Number.MAX_SAFE_INTEGER;
    isList = true;
    limitBytes;
    mixInLengthBlockBytes = new Uint8Array(64);
    mixInLengthBuffer = Buffer.from(this.mixInLengthBlockBytes.buffer, this.mixInLengthBlockBytes.byteOffset, this.mixInLengthBlockBytes.byteLength);
    constructor(opts) {
        super();
        this.limitBytes = opts?.limit ?? PROGRESSIVE_LIST_MAX_SIZE;
        if (!Number.isInteger(this.limitBytes) || this.limitBytes < 0) {
            throw Error("List limit must be a non-negative integer");
        }
        this.typeName = opts?.typeName ?? "ProgressiveByteList";
        this.maxSize = Math.min(PROGRESSIVE_LIST_MAX_SIZE, this.limitBytes);
    }
    static named(opts) {
        return new (namedClass(ProgressiveByteListType, opts.typeName))(opts);
    }
    createFromProof(proof, root) {
        const rootNode = Tree.createFromProof(proof).rootNode;
        if (root !== undefined && !byteArrayEquals(rootNode.root, root)) {
            throw new Error("Proof does not match trusted root");
        }
        return this.getView(new Tree(rootNode));
    }
    value_serializedSize(value) {
        return value.length;
    }
    tree_serializedSize(node) {
        return getLengthFromRootNode(node);
    }
    tree_serializeToBytes(output, offset, node) {
        const chunksNode = getChunksNodeFromRootNode(node);
        const byteLen = getLengthFromRootNode(node);
        const chunkLen = Math.ceil(byteLen / 32);
        const nodes = getNodesAtProgressiveDepth(chunksNode, chunkLen);
        packedNodeRootsToBytes(output.dataView, offset, byteLen, nodes);
        return offset + byteLen;
    }
    tree_deserializeFromBytes(data, start, end) {
        this.assertValidSize(end - start);
        const nodes = packedRootsBytesToLeafNodes(data.dataView, start, end);
        return addLengthNode(progressiveSubtreeFillToContents(nodes), end - start);
    }
    tree_getByteLen(node) {
        if (!node)
            throw new Error("ProgressiveByteListType requires a node to get leaves");
        return getLengthFromRootNode(node);
    }
    hashTreeRoot(value) {
        const root = alloc_allocUnsafe(32);
        this.hashTreeRootInto(value, root, 0);
        return root;
    }
    hashTreeRootInto(value, output, offset) {
        this.hashTreeRootFromBytesInto(value, 0, value.length, output, offset);
    }
    /**
     * Same to hashTreeRootInto() but the value is `data[start, end)`, so callers holding many ProgressiveByteList values
     * in a single buffer don't need to allocate one Uint8Array per value.
     */
    hashTreeRootFromBytesInto(data, start, end, output, offset) {
        const length = end - start;
        const chunkCount = Math.ceil(length / 32);
        // same to getBlocksBytes(value)
        if (length > this.blocksBuffer.length) {
            this.blocksBuffer = new Uint8Array(Math.ceil(chunkCount / 2) * 64);
        }
        const blockByteLen = Math.ceil(length / 64) * 64;
        if (length > 0) {
            this.blocksBuffer.set(data.subarray(start, end));
        }
        // all padding bytes must be zero, this is similar to set zeroHash(0)
        this.blocksBuffer.fill(0, length, blockByteLen);
        const blockBytes = this.blocksBuffer.subarray(0, blockByteLen);
        merkleizeProgressiveBytes(blockBytes, chunkCount, this.mixInLengthBlockBytes, 0);
        this.mixInLengthBuffer.writeUIntLE(length, 32, 6);
        merkleizeBlocksBytes(this.mixInLengthBlockBytes, 2, output, offset);
    }
    fromJson(json) {
        if (!Array.isArray(json)) {
            return super.fromJson(json);
        }
        const value = Uint8Array.from(json.map((byte) => {
            const byteNumber = typeof byte === "bigint"
                ? Number(byte)
                : typeof byte === "number"
                    ? byte
                    : typeof byte === "string"
                        ? Number(byte)
                        : Number.NaN;
            if (!Number.isInteger(byteNumber) ||
                byteNumber < 0 ||
                byteNumber > 255 ||
                String(byteNumber) !== String(byte)) {
                throw Error(`Invalid byte value ${byte}`);
            }
            return byteNumber;
        }));
        this.assertValidSize(value.length);
        return value;
    }
    tree_getLeafGindices(rootGindex, rootNode) {
        const byteLen = this.tree_getByteLen(rootNode);
        const chunkCount = Math.ceil(byteLen / 32);
        const gindices = new Array(chunkCount);
        for (let i = 0; i < chunkCount; i++) {
            gindices[i] = gindex_concatGindices([rootGindex, progressiveByteList_CHUNKS_GINDEX, progressiveChunkGindex(i)]);
        }
        gindices.push(gindex_concatGindices([rootGindex, progressiveByteList_LENGTH_GINDEX]));
        return gindices;
    }
    assertValidSize(size) {
        if (size > this.limitBytes) {
            throw Error(`ProgressiveByteList invalid size ${size} limit ${this.limitBytes}`);
        }
    }
}
//# sourceMappingURL=progressiveByteList.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/view/stableContainer.js




/**
 * Intented usage:
 *
 * - Get initial BeaconState from disk.
 * - Before applying next block, switch to mutable
 * - Get some field, create a view in mutable mode
 * - Do modifications of the state in the state transition function
 * - When done, commit and apply new root node once to og BeaconState
 * - However, keep all the caches and transfer them to the new BeaconState
 *
 * Questions:
 * - Can the child views created in mutable mode switch to not mutable? If so, it seems that it needs to recursively
 *   iterate the entire data structure and views
 *
 */
class stableContainer_ContainerTreeView extends TreeView {
    type;
    tree;
    constructor(type, tree) {
        super();
        this.type = type;
        this.tree = tree;
    }
    get node() {
        return this.tree.rootNode;
    }
}
function stableContainer_getContainerTreeViewClass(type) {
    class CustomContainerTreeView extends stableContainer_ContainerTreeView {
    }
    // Dynamically define prototype methods
    for (let index = 0; index < type.fieldsEntries.length; index++) {
        const { fieldName, fieldType, optional } = type.fieldsEntries[index];
        // If the field type is basic, the value to get and set will be the actual 'struct' value (i.e. a JS number).
        // The view must use the tree_getFromNode() and tree_setToNode() methods to persist the struct data to the node,
        // and use the cached views array to store the new node.
        if (isBasicType(fieldType)) {
            Object.defineProperty(CustomContainerTreeView.prototype, fieldName, {
                configurable: false,
                enumerable: true,
                // TODO: Review the memory cost of this closures
                get: function () {
                    const leafNode = getNodeAtDepth(this.node, this.type.depth, index);
                    if (optional && this.type.tree_getActiveField(this.tree.rootNode, index) === false) {
                        return null;
                    }
                    return fieldType.tree_getFromNode(leafNode);
                },
                set: function (value) {
                    if (optional && value == null) {
                        this.tree.setNodeAtDepth(this.type.depth, index, zeroNode_zeroNode(0));
                        // only update the active field if necessary
                        if (this.type.tree_getActiveField(this.tree.rootNode, index)) {
                            this.tree.rootNode = this.type.tree_setActiveField(this.tree.rootNode, index, false);
                        }
                        return;
                    }
                    const leafNodePrev = getNodeAtDepth(this.node, this.type.depth, index);
                    const leafNode = leafNodePrev.clone();
                    fieldType.tree_setToNode(leafNode, value);
                    this.tree.setNodeAtDepth(this.type.depth, index, leafNode);
                    // only update the active field if necessary
                    if (!this.type.tree_getActiveField(this.tree.rootNode, index)) {
                        this.tree.rootNode = this.type.tree_setActiveField(this.tree.rootNode, index, true);
                    }
                },
            });
        }
        // If the field type is composite, the value to get and set will be another TreeView (if not nullish). The parent TreeView must
        // cache the view itself to retain the caches of the child view. To set a value the view must return a node to
        // set it to the parent tree in the field gindex.
        else if (composite_isCompositeType(fieldType)) {
            Object.defineProperty(CustomContainerTreeView.prototype, fieldName, {
                configurable: false,
                enumerable: true,
                // Returns TreeView of fieldName
                get: function () {
                    const gindex = toGindexBitstring(this.type.depth, index);
                    const subtree = this.tree.getSubtree(gindex);
                    if (optional && this.type.tree_getActiveField(this.tree.rootNode, index) === false) {
                        return null;
                    }
                    return fieldType.getView(subtree);
                },
                // Expects TreeView of fieldName
                set: function (value) {
                    if (optional && value == null) {
                        this.tree.setNodeAtDepth(this.type.depth, index, zeroNode_zeroNode(0));
                        // only update the active field if necessary
                        if (this.type.tree_getActiveField(this.tree.rootNode, index)) {
                            this.tree.rootNode = this.type.tree_setActiveField(this.tree.rootNode, index, false);
                        }
                        return;
                    }
                    const node = fieldType.commitView(value);
                    this.tree.setNodeAtDepth(this.type.depth, index, node);
                    // only update the active field if necessary
                    if (!this.type.tree_getActiveField(this.tree.rootNode, index)) {
                        this.tree.rootNode = this.type.tree_setActiveField(this.tree.rootNode, index, false);
                    }
                },
            });
        }
        // Should never happen
        else {
            /* istanbul ignore next - unreachable code */
            throw Error(`Unknown fieldType ${fieldType.typeName} for fieldName ${String(fieldName)}`);
        }
    }
    // Change class name
    Object.defineProperty(CustomContainerTreeView, "name", { value: type.typeName, writable: false });
    return CustomContainerTreeView;
}
/**
 * Precompute fixed and variable offsets position for faster deserialization.
 * @throws when activeFields does not align with non-optional field types
 * @returns Does a single pass over all fields and returns:
 * - isFixedLen: If field index [i] is fixed length
 * - fieldRangesFixedLen: For fields with fixed length, their range of bytes
 * - variableOffsetsPosition: Position of the 4 bytes offset for variable size fields
 * - fixedEnd: End of the fixed size range
 * -
 */
function computeSerdesData(activeFields, fields) {
    const isFixedLen = [];
    const fieldRangesFixedLen = [];
    const variableOffsetsPosition = [];
    let pointerFixed = Math.ceil(activeFields.bitLen / 8);
    for (const [i, { fieldName, fieldType, optional }] of fields.entries()) {
        // if the field is inactive
        if (!activeFields.get(i)) {
            if (!optional) {
                throw new Error(`Field "${String(fieldName)}" must be active since it is not optional`);
            }
            continue;
        }
        isFixedLen.push(fieldType.fixedSize !== null);
        if (fieldType.fixedSize === null) {
            // Variable length
            variableOffsetsPosition.push(pointerFixed);
            pointerFixed += 4;
        }
        else {
            fieldRangesFixedLen.push({ start: pointerFixed, end: pointerFixed + fieldType.fixedSize });
            pointerFixed += fieldType.fixedSize;
        }
    }
    return {
        isFixedLen,
        fieldRangesFixedLen,
        variableOffsetsPosition,
        fixedEnd: pointerFixed,
    };
}
//# sourceMappingURL=stableContainer.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/viewDU/stableContainer.js





class StableContainerTreeViewDU extends BasicContainerTreeViewDU {
    type;
    _rootNode;
    /** pending active fields bitvector */
    activeFields;
    constructor(type, _rootNode, cache) {
        super(type, _rootNode, cache);
        this.type = type;
        this._rootNode = _rootNode;
        if (cache) {
            this.activeFields = cache.activeFields;
        }
        else {
            this.activeFields = type.tree_getActiveFields(_rootNode);
        }
    }
    get cache() {
        const result = super.cache;
        return { ...result, activeFields: this.activeFields };
    }
    commit(hcOffset = 0, hcByLevel = null) {
        super.commit(hcOffset, hcByLevel);
        this._rootNode = this.type.tree_setActiveFields(this._rootNode, this.activeFields);
        if (hcByLevel !== null) {
            hcByLevel[hcOffset].push(this._rootNode.left, this._rootNode.right, this._rootNode);
        }
    }
    /**
     * Same method to `type/container.ts` that call ViewDU.serializeToBytes() of internal fields.
     */
    serializeToBytes(output, offset) {
        this.commit();
        const activeFields = this.type.tree_getActiveFields(this.node);
        // write active fields bitvector
        output.uint8Array.set(activeFields.uint8Array, offset);
        const { fixedEnd } = computeSerdesData(activeFields, this.type.fieldsEntries);
        const activeFieldsLen = activeFields.uint8Array.length;
        let fixedIndex = offset + activeFieldsLen;
        let variableIndex = offset + fixedEnd;
        for (let index = 0; index < this.type.fieldsEntries.length; index++) {
            const { fieldType, optional } = this.type.fieldsEntries[index];
            if (optional && !activeFields.get(index)) {
                continue;
            }
            let node = this.nodes[index];
            if (node === undefined) {
                node = getNodeAtDepth(this._rootNode, this.type.depth, index);
                this.nodes[index] = node;
            }
            if (fieldType.fixedSize === null) {
                // write offset relative to the start of serialized active fields, after the Bitvector[N]
                output.dataView.setUint32(fixedIndex, variableIndex - offset - activeFieldsLen, true);
                fixedIndex += 4;
                // write serialized element to variable section
                // basic types always have fixedSize
                if (composite_isCompositeType(fieldType)) {
                    const view = fieldType.getViewDU(node, this.caches[index]);
                    if (view.serializeToBytes !== undefined) {
                        variableIndex = view.serializeToBytes(output, variableIndex);
                    }
                    else {
                        // some types don't define ViewDU as TreeViewDU, like the UnionType, in that case view.serializeToBytes = undefined
                        variableIndex = fieldType.tree_serializeToBytes(output, variableIndex, node);
                    }
                }
            }
            else {
                fixedIndex = fieldType.tree_serializeToBytes(output, fixedIndex, node);
            }
        }
        return variableIndex;
    }
}
function stableContainer_getContainerTreeViewDUClass(type) {
    class CustomContainerTreeViewDU extends StableContainerTreeViewDU {
    }
    // Dynamically define prototype methods
    for (let index = 0; index < type.fieldsEntries.length; index++) {
        const { fieldName, fieldType, optional } = type.fieldsEntries[index];
        // If the field type is basic, the value to get and set will be the actual 'struct' value (i.e. a JS number).
        // The view must use the tree_getFromNode() and tree_setToNode() methods to persist the struct data to the node,
        // and use the cached views array to store the new node.
        if (isBasicType(fieldType)) {
            Object.defineProperty(CustomContainerTreeViewDU.prototype, fieldName, {
                configurable: false,
                enumerable: true,
                // TODO: Review the memory cost of this closures
                get: function () {
                    if (optional && this.activeFields.get(index) === false) {
                        return null;
                    }
                    // First walk through the tree to get the root node for that index
                    let node = this.nodes[index];
                    if (node === undefined) {
                        node = getNodeAtDepth(this._rootNode, this.type.depth, index);
                        this.nodes[index] = node;
                    }
                    return fieldType.tree_getFromNode(node);
                },
                set: function (value) {
                    if (optional && value == null) {
                        this.nodes[index] = zeroNode_zeroNode(0);
                        this.nodesChanged.add(index);
                        this.activeFields.set(index, false);
                        return;
                    }
                    // Create new node if current leafNode is not dirty
                    let nodeChanged;
                    if (this.nodesChanged.has(index)) {
                        // TODO: This assumes that node has already been populated
                        nodeChanged = this.nodes[index];
                    }
                    else {
                        const nodePrev = (this.nodes[index] ?? getNodeAtDepth(this._rootNode, this.type.depth, index));
                        nodeChanged = nodePrev.clone();
                        // Store the changed node in the nodes cache
                        this.nodes[index] = nodeChanged;
                        this.nodesChanged.add(index);
                    }
                    fieldType.tree_setToNode(nodeChanged, value);
                    this.activeFields.set(index, true);
                },
            });
        }
        // If the field type is composite, the value to get and set will be another TreeView. The parent TreeView must
        // cache the view itself to retain the caches of the child view. To set a value the view must return a node to
        // set it to the parent tree in the field gindex.
        else if (composite_isCompositeType(fieldType)) {
            Object.defineProperty(CustomContainerTreeViewDU.prototype, fieldName, {
                configurable: false,
                enumerable: true,
                // Returns TreeViewDU of fieldName
                get: function () {
                    if (optional && this.activeFields.get(index) === false) {
                        return null;
                    }
                    const viewChanged = this.viewsChanged.get(index);
                    if (viewChanged) {
                        return viewChanged;
                    }
                    let node = this.nodes[index];
                    if (node === undefined) {
                        node = getNodeAtDepth(this._rootNode, this.type.depth, index);
                        this.nodes[index] = node;
                    }
                    // Keep a reference to the new view to call .commit on it latter, only if mutable
                    const view = fieldType.getViewDU(node, this.caches[index]);
                    if (fieldType.isViewMutable) {
                        this.viewsChanged.set(index, view);
                    }
                    // No need to persist the child's view cache since a second get returns this view instance.
                    // The cache is only persisted on commit where the viewsChanged map is dropped.
                    return view;
                },
                // Expects TreeViewDU of fieldName
                set: function (view) {
                    if (optional && view == null) {
                        this.nodes[index] = zeroNode_zeroNode(0);
                        this.nodesChanged.add(index);
                        this.activeFields.set(index, false);
                        return;
                    }
                    // When setting a view:
                    // - Not necessary to commit node
                    // - Not necessary to persist cache
                    // Just keeping a reference to the view in this.viewsChanged ensures consistency
                    this.viewsChanged.set(index, view);
                    this.activeFields.set(index, true);
                },
            });
        }
        // Should never happen
        else {
            /* istanbul ignore next - unreachable code */
            throw Error(`Unknown fieldType ${fieldType.typeName} for fieldName ${String(fieldName)}`);
        }
    }
    // Change class name
    Object.defineProperty(CustomContainerTreeViewDU, "name", { value: type.typeName, writable: false });
    return CustomContainerTreeViewDU;
}
//# sourceMappingURL=stableContainer.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/type/optional.js





const VALUE_GINDEX = BigInt(2);
const SELECTOR_GINDEX = BigInt(3);
/**
 * Optional: optional type containing either None or a type
 * - Notation: Optional[type], e.g. optional[uint64]
 * - merklizes as list of length 0 or 1, essentially acts like
 *   - like Union[none,type] or
 *   - list [], [type]
 */
class OptionalType extends CompositeType {
    elementType;
    typeName;
    depth;
    maxChunkCount;
    fixedSize = null;
    minSize;
    maxSize;
    isList = true;
    isViewMutable = true;
    mixInLengthBlockBytes = new Uint8Array(64);
    mixInLengthBuffer = Buffer.from(this.mixInLengthBlockBytes.buffer, this.mixInLengthBlockBytes.byteOffset, this.mixInLengthBlockBytes.byteLength);
    constructor(elementType, opts) {
        super();
        this.elementType = elementType;
        this.typeName = opts?.typeName ?? `Optional[${elementType.typeName}]`;
        this.maxChunkCount = 1;
        // Depth includes the extra level for the true/false node
        this.depth = elementType.depth + 1;
        this.minSize = 0;
        // Max size includes prepended 0x01 byte
        this.maxSize = elementType.maxSize + 1;
        // maxChunkCount = 1 so this.blocksBuffer.length = 32 in this case
        this.blocksBuffer = new Uint8Array(32);
    }
    static named(elementType, opts) {
        return new (namedClass(OptionalType, opts.typeName))(elementType, opts);
    }
    defaultValue() {
        return null;
    }
    // TODO add an OptionalView
    getView(tree) {
        return this.tree_toValue(tree.rootNode);
    }
    // TODO add an OptionalViewDU
    getViewDU(node) {
        return this.tree_toValue(node);
    }
    // TODO add an OptionalView
    commitView(view) {
        return this.value_toTree(view);
    }
    // TODO add an OptionalViewDU
    commitViewDU(view, hcOffset = 0, hcByLevel = null) {
        const node = this.value_toTree(view);
        if (hcByLevel !== null && node.h0 === null) {
            getHashComputations(node, hcOffset, hcByLevel);
        }
        return node;
    }
    // TODO add an OptionalViewDU
    cacheOfViewDU() {
        return;
    }
    value_serializedSize(value) {
        return value !== null ? 1 + this.elementType.value_serializedSize(value) : 0;
    }
    value_serializeToBytes(output, offset, value) {
        if (value !== null) {
            output.uint8Array[offset] = 1;
            return this.elementType.value_serializeToBytes(output, offset + 1, value);
        }
        return offset;
    }
    value_deserializeFromBytes(data, start, end, reuseBytes) {
        if (start === end)
            return null;
        const selector = data.uint8Array[start];
        if (selector !== 1) {
            throw new Error(`Invalid selector for Optional type: ${selector}`);
        }
        return this.elementType.value_deserializeFromBytes(data, start + 1, end, reuseBytes);
    }
    tree_serializedSize(node) {
        const selector = getLengthFromRootNode(node);
        if (selector === 0)
            return 0;
        if (selector === 1) {
            return 1 + this.elementType.value_serializedSize(node.left);
        }
        throw new Error(`Invalid selector for Optional type: ${selector}`);
    }
    tree_serializeToBytes(output, offset, node) {
        const selector = getLengthFromRootNode(node);
        if (selector === 0)
            return offset;
        if (selector === 1) {
            output.uint8Array[offset] = 1;
            return this.elementType.tree_serializeToBytes(output, offset + 1, node.left);
        }
        throw new Error(`Invalid selector for Optional type: ${selector}`);
    }
    tree_deserializeFromBytes(data, start, end) {
        let valueNode;
        let selector;
        if (start === end) {
            selector = 0;
            valueNode = zeroNode_zeroNode(0);
        }
        else {
            selector = data.uint8Array[start];
            if (selector !== 1) {
                throw new Error(`Invalid selector for Optional type: ${selector}`);
            }
            valueNode = this.elementType.tree_deserializeFromBytes(data, start + 1, end);
        }
        return addLengthNode(valueNode, selector);
    }
    // Merkleization
    hashTreeRoot(value) {
        const root = alloc_allocUnsafe(32);
        this.hashTreeRootInto(value, root, 0);
        return root;
    }
    hashTreeRootInto(value, output, offset) {
        super.hashTreeRootInto(value, this.mixInLengthBlockBytes, 0);
        const selector = value === null ? 0 : 1;
        this.mixInLengthBuffer.writeUIntLE(selector, 32, 6);
        // one for hashTreeRoot(value), one for selector
        const chunkCount = 2;
        merkleizeBlocksBytes(this.mixInLengthBlockBytes, chunkCount, output, offset);
    }
    getBlocksBytes(value) {
        if (value === null) {
            this.blocksBuffer.fill(0);
        }
        else {
            this.elementType.hashTreeRootInto(value, this.blocksBuffer, 0);
        }
        return this.blocksBuffer;
    }
    // Proofs
    getPropertyGindex(prop) {
        if (composite_isCompositeType(this.elementType)) {
            const propIndex = this.elementType.getPropertyGindex(prop);
            return propIndex === null ? propIndex : gindex_concatGindices([VALUE_GINDEX, propIndex]);
        }
        throw new Error("not applicable for Optional basic type");
    }
    getPropertyType(prop) {
        if (composite_isCompositeType(this.elementType)) {
            return this.elementType.getPropertyType(prop);
        }
        throw new Error("not applicable for Optional basic type");
    }
    getIndexProperty(index) {
        if (composite_isCompositeType(this.elementType)) {
            return this.elementType.getIndexProperty(index);
        }
        throw new Error("not applicable for Optional basic type");
    }
    tree_createProofGindexes(node, jsonPaths) {
        if (composite_isCompositeType(this.elementType)) {
            return super.tree_createProofGindexes(node, jsonPaths);
        }
        throw new Error("not applicable for Optional basic type");
    }
    tree_getLeafGindices(rootGindex, rootNode) {
        if (!rootNode) {
            throw new Error("Optional type requires rootNode argument to get leaves");
        }
        const selector = getLengthFromRootNode(rootNode);
        if (composite_isCompositeType(this.elementType) && selector === 1) {
            return [
                //
                ...this.elementType.tree_getLeafGindices(gindex_concatGindices([rootGindex, VALUE_GINDEX]), rootNode.left),
                gindex_concatGindices([rootGindex, SELECTOR_GINDEX]),
            ];
        }
        if (selector === 0 || selector === 1) {
            return [
                //
                gindex_concatGindices([rootGindex, VALUE_GINDEX]),
                gindex_concatGindices([rootGindex, SELECTOR_GINDEX]),
            ];
        }
        throw new Error(`Invalid selector for Optional type: ${selector}`);
    }
    // JSON
    fromJson(json) {
        return (json === null ? null : this.elementType.fromJson(json));
    }
    toJson(value) {
        return value === null ? null : this.elementType.toJson(value);
    }
    clone(value) {
        return (value === null ? null : this.elementType.clone(value));
    }
    equals(a, b) {
        if (a === null && b === null)
            return true;
        if (a === null || b === null)
            return false;
        return this.elementType.equals(a, b);
    }
}
function isOptionalType(type) {
    return type instanceof OptionalType;
}
function toNonOptionalType(type) {
    return (isOptionalType(type) ? type.elementType : type);
}
//# sourceMappingURL=optional.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/type/stableContainer.js









/**
 * StableContainer: ordered heterogeneous collection of values
 * - EIP: https://eips.ethereum.org/EIPS/eip-7495
 * - Notation: Custom name per instance
 */
class StableContainerType extends CompositeType {
    maxFields;
    opts;
    typeName;
    depth;
    maxChunkCount;
    fixedSize;
    minSize;
    maxSize;
    isList = false;
    isViewMutable = true;
    fields;
    // Precomputed data for faster serdes
    fieldsEntries;
    /** End of fixed section of serialized Container */
    // readonly fixedEnd: number;
    fieldsGindex;
    jsonKeyToFieldName;
    /** Cached TreeView constuctor with custom prototype for this Type's properties */
    TreeView;
    TreeViewDU;
    padActiveFields;
    // temporary root to avoid memory allocation
    tempRoot = new Uint8Array(32);
    constructor(fields, maxFields, opts) {
        super();
        this.maxFields = maxFields;
        this.opts = opts;
        this.fields = fields;
        // Render detailed typeName. Consumers should overwrite since it can get long
        this.typeName = opts?.typeName ?? stableContainer_renderContainerTypeName(fields);
        this.maxChunkCount = maxFields;
        // Add 1 for the mixed-in bitvector
        this.depth = maxChunksToDepth(this.maxChunkCount) + 1;
        // Precalculated data for faster serdes
        this.fieldsEntries = [];
        for (const fieldName of Object.keys(fields)) {
            const fieldType = fields[fieldName];
            this.fieldsEntries.push({
                fieldName,
                fieldType: toNonOptionalType(fieldType),
                jsonKey: stableContainer_precomputeJsonKey(fieldName, opts?.casingMap, opts?.jsonCase),
                gindex: toGindex(this.depth, BigInt(this.fieldsEntries.length)),
                optional: isOptionalType(fieldType),
            });
        }
        this.padActiveFields = Array.from({ length: this.maxChunkCount - this.fieldsEntries.length }, () => false);
        if (this.fieldsEntries.length === 0) {
            throw Error("StableContainer must have > 0 fields");
        }
        // Precalculate for Proofs API
        this.fieldsGindex = {};
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            this.fieldsGindex[this.fieldsEntries[i].fieldName] = toGindex(this.depth, BigInt(i));
        }
        // To resolve JSON paths in fieldName notation and jsonKey notation
        this.jsonKeyToFieldName = {};
        for (const { fieldName, jsonKey } of this.fieldsEntries) {
            this.jsonKeyToFieldName[jsonKey] = fieldName;
        }
        const { minLen, maxLen, fixedSize } = stableContainer_precomputeSizes(this.fieldsEntries);
        this.minSize = minLen;
        this.maxSize = maxLen;
        this.fixedSize = fixedSize;
        // TODO: This options are necessary for ContainerNodeStruct to override this.
        // Refactor this constructor to allow customization without pollutin the options
        this.TreeView = opts?.getContainerTreeViewClass?.(this) ?? stableContainer_getContainerTreeViewClass(this);
        this.TreeViewDU = opts?.getContainerTreeViewDUClass?.(this) ?? stableContainer_getContainerTreeViewDUClass(this);
        const fieldBytes = this.fieldsEntries.length * 32;
        this.blocksBuffer = new Uint8Array(Math.ceil(fieldBytes / 64) * 64);
    }
    static named(fields, maxFields, opts) {
        return new (namedClass(StableContainerType, opts.typeName))(fields, maxFields, opts);
    }
    defaultValue() {
        const value = {};
        for (const { fieldName, fieldType, optional } of this.fieldsEntries) {
            value[fieldName] = (optional ? null : fieldType.defaultValue());
        }
        return value;
    }
    getView(tree) {
        return new this.TreeView(this, tree);
    }
    getViewDU(node, cache) {
        return new this.TreeViewDU(this, node, cache);
    }
    cacheOfViewDU(view) {
        return view.cache;
    }
    commitView(view) {
        return view.node;
    }
    commitViewDU(view) {
        view.commit();
        return view.node;
    }
    // Serialization + deserialization
    // -------------------------------
    // Containers can mix fixed length and variable length data.
    //
    // Fixed part                         Variable part
    // [field1 offset][field2 data       ][field1 data               ]
    // [0x000000c]    [0xaabbaabbaabbaabb][0xffffffffffffffffffffffff]
    value_serializedSize(value) {
        let totalSize = Math.ceil(this.maxChunkCount / 8);
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            const { fieldName, fieldType, optional } = this.fieldsEntries[i];
            // skip optional fields with nullish values
            if (optional && value[fieldName] == null) {
                continue;
            }
            // Offset (4 bytes) + size
            totalSize +=
                fieldType.fixedSize === null ? 4 + fieldType.value_serializedSize(value[fieldName]) : fieldType.fixedSize;
        }
        return totalSize;
    }
    value_serializeToBytes(output, offset, value) {
        // compute active field bitvector
        const activeFields = BitArray.fromBoolArray([
            ...this.fieldsEntries.map(({ fieldName }) => value[fieldName] != null),
            ...this.padActiveFields,
        ]);
        // write active field bitvector
        output.uint8Array.set(activeFields.uint8Array, offset);
        const { fixedEnd } = computeSerdesData(activeFields, this.fieldsEntries);
        const activeFieldsLen = activeFields.uint8Array.length;
        let fixedIndex = offset + activeFieldsLen;
        let variableIndex = offset + fixedEnd;
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            const { fieldName, fieldType, optional } = this.fieldsEntries[i];
            // skip optional fields with nullish values
            if (optional && value[fieldName] == null) {
                continue;
            }
            if (fieldType.fixedSize === null) {
                // write offset relative to the start of serialized active fields, after the Bitvector[N]
                output.dataView.setUint32(fixedIndex, variableIndex - offset - activeFieldsLen, true);
                fixedIndex += 4;
                // write serialized element to variable section
                variableIndex = fieldType.value_serializeToBytes(output, variableIndex, value[fieldName]);
            }
            else {
                fixedIndex = fieldType.value_serializeToBytes(output, fixedIndex, value[fieldName]);
            }
        }
        return variableIndex;
    }
    value_deserializeFromBytes(data, start, end, reuseBytes) {
        const { activeFields, fieldRanges } = this.getFieldRanges(data, start, end);
        const value = {};
        for (let i = 0, rangesIx = 0; i < this.fieldsEntries.length; i++) {
            const { fieldName, fieldType, optional } = this.fieldsEntries[i];
            if (optional && !activeFields.get(i)) {
                value[fieldName] = null;
                continue;
            }
            const fieldRange = fieldRanges[rangesIx++];
            value[fieldName] = fieldType.value_deserializeFromBytes(data, start + fieldRange.start, start + fieldRange.end, reuseBytes);
        }
        return value;
    }
    tree_serializedSize(node) {
        const activeFields = this.tree_getActiveFields(node);
        let totalSize = Math.ceil(activeFields.bitLen / 8);
        const nodes = getNodesAtDepth(node, this.depth, 0, this.fieldsEntries.length);
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            const { fieldType, optional } = this.fieldsEntries[i];
            const node = nodes[i];
            if (optional && !activeFields.get(i)) {
                continue;
            }
            // Offset (4 bytes) + size
            totalSize += fieldType.fixedSize === null ? 4 + fieldType.tree_serializedSize(node) : fieldType.fixedSize;
        }
        return totalSize;
    }
    tree_serializeToBytes(output, offset, node) {
        // compute active field bitvector
        const activeFields = this.tree_getActiveFields(node);
        // write active field bitvector
        output.uint8Array.set(activeFields.uint8Array, offset);
        const { fixedEnd } = computeSerdesData(activeFields, this.fieldsEntries);
        const activeFieldsLen = activeFields.uint8Array.length;
        let fixedIndex = offset + activeFieldsLen;
        let variableIndex = offset + fixedEnd;
        const nodes = getNodesAtDepth(node, this.depth, 0, this.fieldsEntries.length);
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            const { fieldType, optional } = this.fieldsEntries[i];
            if (optional && !activeFields.get(i)) {
                continue;
            }
            const node = nodes[i];
            if (fieldType.fixedSize === null) {
                // write offset relative to the start of serialized active fields, after the Bitvector[N]
                output.dataView.setUint32(fixedIndex, variableIndex - offset - activeFieldsLen, true);
                fixedIndex += 4;
                // write serialized element to variable section
                variableIndex = fieldType.tree_serializeToBytes(output, variableIndex, node);
            }
            else {
                fixedIndex = fieldType.tree_serializeToBytes(output, fixedIndex, node);
            }
        }
        return variableIndex;
    }
    tree_deserializeFromBytes(data, start, end) {
        const { activeFields, fieldRanges } = this.getFieldRanges(data, start, end);
        const nodes = new Array(this.fieldsEntries.length);
        for (let i = 0, rangesIx = 0; i < this.fieldsEntries.length; i++) {
            const { fieldType, optional } = this.fieldsEntries[i];
            if (optional && !activeFields.get(i)) {
                nodes[i] = zeroNode_zeroNode(0);
                continue;
            }
            const fieldRange = fieldRanges[rangesIx++];
            nodes[i] = fieldType.tree_deserializeFromBytes(data, start + fieldRange.start, start + fieldRange.end);
        }
        const rootNode = new node_BranchNode(subtreeFillToContents(nodes, this.depth - 1), zeroNode_zeroNode(0));
        return this.tree_setActiveFields(rootNode, activeFields);
    }
    // Merkleization
    // hashTreeRoot is the same to parent as it call hashTreeRootInto()
    hashTreeRootInto(value, output, offset, safeCache = false) {
        // Return cached mutable root if any
        if (this.cachePermanentRootStruct) {
            const cachedRoot = value[symbolCachedPermanentRoot];
            if (cachedRoot) {
                output.set(cachedRoot, offset);
                return;
            }
        }
        const blockBytes = this.getBlocksBytes(value);
        merkleizeBlocksBytes(blockBytes, this.maxChunkCount, this.tempRoot, 0);
        // compute active field bitvector
        const activeFields = BitArray.fromBoolArray([
            ...this.fieldsEntries.map(({ fieldName }) => value[fieldName] != null),
            ...this.padActiveFields,
        ]);
        mixInActiveFields(this.tempRoot, activeFields, output, offset);
        if (this.cachePermanentRootStruct) {
            cacheRoot(value, output, offset, safeCache);
        }
    }
    getBlocksBytes(struct) {
        this.blocksBuffer.fill(0);
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            const { fieldName, fieldType, optional } = this.fieldsEntries[i];
            if (optional && struct[fieldName] == null) {
                this.blocksBuffer.set(zeroHash_zeroHash(0), i * 32);
            }
            else {
                fieldType.hashTreeRootInto(struct[fieldName], this.blocksBuffer, i * 32);
            }
        }
        return this.blocksBuffer;
    }
    // Proofs
    getPropertyGindex(prop) {
        const gindex = this.fieldsGindex[prop] ?? this.fieldsGindex[this.jsonKeyToFieldName[prop]];
        if (gindex === undefined)
            throw Error(`Unknown container property ${prop}`);
        return gindex;
    }
    getPropertyType(prop) {
        const fieldName = this.fields[prop] ? prop : this.jsonKeyToFieldName[prop];
        const entry = this.fieldsEntries.find((entry) => entry.fieldName === fieldName);
        if (entry === undefined)
            throw Error(`Unknown container property ${prop}`);
        return entry.fieldType;
    }
    getIndexProperty(index) {
        if (index >= this.fieldsEntries.length) {
            return null;
        }
        return this.fieldsEntries[index].fieldName;
    }
    tree_createProofGindexes(node, jsonPaths) {
        const gindexes = [];
        const activeFields = this.tree_getActiveFields(node);
        for (const jsonPath of jsonPaths) {
            const [prop, ...remainingPath] = jsonPath;
            if (prop == null) {
                continue;
            }
            if (typeof prop !== "string") {
                throw Error(`Unknown container property ${String(prop)}`);
            }
            const fieldName = this.fields[prop] ? prop : this.jsonKeyToFieldName[prop];
            const fieldIndex = this.fieldsEntries.findIndex((entry) => entry.fieldName === fieldName);
            if (fieldIndex === -1)
                throw Error(`Unknown container property ${String(prop)}`);
            const entry = this.fieldsEntries[fieldIndex];
            if (entry.optional && !activeFields.get(fieldIndex)) {
                // field is inactive and doesn't count as a leaf
                continue;
            }
            const { fieldType, gindex } = entry;
            if (!composite_isCompositeType(fieldType)) {
                if (remainingPath.length > 0) {
                    throw new Error("Invalid path: cannot navigate beyond a basic type");
                }
                gindexes.push(gindex);
                continue;
            }
            const childNode = getNode(node, gindex);
            if (remainingPath.length === 0) {
                for (const g of fieldType.tree_getLeafGindices(gindex, childNode))
                    gindexes.push(g);
                continue;
            }
            for (const g of fieldType
                .tree_createProofGindexes(childNode, [remainingPath])
                .map((childGindex) => gindex_concatGindices([gindex, childGindex])))
                gindexes.push(g);
        }
        return gindexes;
    }
    tree_getLeafGindices(rootGindex, rootNode) {
        const gindices = [];
        if (!rootNode) {
            throw new Error("StableContainer.tree_getLeafGindices requires tree argument to get leaves");
        }
        const activeFields = this.tree_getActiveFields(rootNode);
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            const { fieldName, fieldType, optional } = this.fieldsEntries[i];
            if (optional && !activeFields.get(i)) {
                // field is inactive and doesn't count as a leaf
                continue;
            }
            const fieldGindex = this.fieldsGindex[fieldName];
            const fieldGindexFromRoot = gindex_concatGindices([rootGindex, fieldGindex]);
            if (fieldType.isBasic) {
                gindices.push(fieldGindexFromRoot);
            }
            else {
                const compositeType = fieldType;
                if (fieldType.fixedSize === null) {
                    if (!rootNode) {
                        throw new Error("variable type requires tree argument to get leaves");
                    }
                    for (const g of compositeType.tree_getLeafGindices(fieldGindexFromRoot, getNode(rootNode, fieldGindex)))
                        gindices.push(g);
                }
                else {
                    for (const g of compositeType.tree_getLeafGindices(fieldGindexFromRoot))
                        gindices.push(g);
                }
            }
        }
        return gindices;
    }
    // JSON
    fromJson(json) {
        if (typeof json !== "object") {
            throw Error("JSON must be of type object");
        }
        if (json === null) {
            throw Error("JSON must not be null");
        }
        const value = {};
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            const { fieldName, fieldType, jsonKey, optional } = this.fieldsEntries[i];
            const jsonValue = json[jsonKey];
            if (optional && jsonValue == null) {
                value[fieldName] = null;
                continue;
            }
            if (jsonValue === undefined) {
                throw Error(`JSON expected key ${jsonKey} is undefined`);
            }
            value[fieldName] = fieldType.fromJson(jsonValue);
        }
        return value;
    }
    toJson(value) {
        const json = {};
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            const { fieldName, fieldType, jsonKey, optional } = this.fieldsEntries[i];
            if (optional && value[fieldName] == null) {
                json[jsonKey] = null;
                continue;
            }
            json[jsonKey] = fieldType.toJson(value[fieldName]);
        }
        return json;
    }
    clone(value) {
        const newValue = {};
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            const { fieldName, fieldType, optional } = this.fieldsEntries[i];
            if (optional && value[fieldName] == null) {
                newValue[fieldName] = null;
                continue;
            }
            newValue[fieldName] = fieldType.clone(value[fieldName]);
        }
        return newValue;
    }
    equals(a, b) {
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            const { fieldName, fieldType, optional } = this.fieldsEntries[i];
            if (optional) {
                if (a[fieldName] == null && b[fieldName] == null) {
                    continue;
                }
                if (a[fieldName] == null || b[fieldName] == null) {
                    return false;
                }
            }
            if (!fieldType.equals(a[fieldName], b[fieldName])) {
                return false;
            }
        }
        return true;
    }
    /**
     * `activeFields` is a bitvector prepended to the serialized data.
     */
    getFieldRanges(data, start, end) {
        // this.maxChunkCount = maxFields
        const activeFieldsByteLen = Math.ceil(this.maxChunkCount / 8);
        // active fields bitvector, do not mutate
        const activeFields = new BitArray(data.uint8Array.subarray(start, start + activeFieldsByteLen), this.maxChunkCount);
        const { variableOffsetsPosition, fixedEnd, fieldRangesFixedLen, isFixedLen } = computeSerdesData(activeFields, this.fieldsEntries);
        if (variableOffsetsPosition.length === 0) {
            // Validate fixed length container
            const size = end - start;
            if (size !== fixedEnd) {
                throw Error(`${this.typeName} size ${size} not equal fixed size ${fixedEnd}`);
            }
            return { activeFields, fieldRanges: fieldRangesFixedLen };
        }
        // Read offsets in one pass
        const offsets = stableContainer_readVariableOffsets(data.dataView, start, end, activeFieldsByteLen, fixedEnd, variableOffsetsPosition);
        offsets.push(end - start); // The offsets are relative to the start
        // Merge fieldRangesFixedLen + offsets in one array
        let variableIdx = 0;
        let fixedIdx = 0;
        const fieldRanges = new Array(isFixedLen.length);
        for (let i = 0; i < isFixedLen.length; i++) {
            if (isFixedLen[i]) {
                // push from fixLen ranges ++
                fieldRanges[i] = fieldRangesFixedLen[fixedIdx++];
            }
            else {
                // push from varLen ranges ++
                fieldRanges[i] = { start: offsets[variableIdx], end: offsets[variableIdx + 1] };
                variableIdx++;
            }
        }
        return { activeFields, fieldRanges };
    }
    // helpers for the active fields
    tree_getActiveFields(rootNode) {
        // this.maxChunkCount = maxFields
        return getActiveFields(rootNode, this.maxChunkCount);
    }
    tree_setActiveFields(rootNode, activeFields) {
        return setActiveFields(rootNode, activeFields);
    }
    tree_getActiveField(rootNode, fieldIndex) {
        return getActiveField(rootNode, this.maxChunkCount, fieldIndex);
    }
    tree_setActiveField(rootNode, fieldIndex, value) {
        return setActiveField(rootNode, this.maxChunkCount, fieldIndex, value);
    }
}
/**
 * Returns the byte ranges of all variable size fields.
 */
function stableContainer_readVariableOffsets(data, start, end, activeFieldsEnd, fixedEnd, variableOffsetsPosition) {
    // Since variable-sized values can be interspersed with fixed-sized values, we precalculate
    // the offset indices so we can more easily deserialize the fields in once pass first we get the fixed sizes
    // Note: `fixedSizes[i] = null` if that field has variable length
    const size = end - start;
    const activeFieldsByteLen = activeFieldsEnd - start;
    // with the fixed sizes, we can read the offsets, and store for our single pass
    const offsets = new Array(variableOffsetsPosition.length);
    for (let i = 0; i < variableOffsetsPosition.length; i++) {
        const offset = data.getUint32(start + variableOffsetsPosition[i], true) + activeFieldsByteLen;
        // Validate offsets. If the list is empty the offset points to the end of the buffer, offset == size
        if (offset > size) {
            throw new Error(`Offset out of bounds ${offset} > ${size}`);
        }
        if (i === 0) {
            if (offset !== fixedEnd) {
                throw new Error(`First offset must equal to fixedEnd ${offset} != ${fixedEnd}`);
            }
        }
        else {
            if (offset < offsets[i - 1]) {
                throw new Error(`Offsets must be increasing ${offset} < ${offsets[i - 1]}`);
            }
        }
        offsets[i] = offset;
    }
    return offsets;
}
/**
 * Precompute sizes of the Container doing one pass over fields
 */
function stableContainer_precomputeSizes(fields) {
    // at a minimum, the active fields bitvector is prepended
    const activeFieldsLen = Math.ceil(fields.length / 8);
    let minLen = activeFieldsLen;
    let maxLen = activeFieldsLen;
    const fixedSize = null;
    for (const { fieldType, optional } of fields) {
        minLen += optional ? 0 : fieldType.minSize;
        maxLen += fieldType.maxSize;
        if (fieldType.fixedSize === null) {
            // +4 for the offset
            minLen += optional ? 0 : 4;
            maxLen += 4;
        }
    }
    return { minLen, maxLen, fixedSize };
}
/**
 * Compute the JSON key for each fieldName. There will exist a single JSON representation for each type.
 * To transform JSON payloads to a casing that is different from the type's defined use external tooling.
 */
function stableContainer_precomputeJsonKey(fieldName, casingMap, jsonCase) {
    if (casingMap) {
        const keyFromCaseMap = casingMap[fieldName];
        if (keyFromCaseMap === undefined) {
            throw Error(`casingMap[${String(fieldName)}] not defined`);
        }
        return keyFromCaseMap;
    }
    if (jsonCase)
        return Case[jsonCase](fieldName);
    return fieldName;
}
/**
 * Render field typeNames for a detailed typeName of this Container
 */
function stableContainer_renderContainerTypeName(fields, prefix = "StableContainer") {
    const fieldNames = Object.keys(fields);
    const fieldTypeNames = fieldNames
        .map((fieldName) => `${String(fieldName)}: ${fields[fieldName].typeName}`)
        .join(", ");
    return `${prefix}({${fieldTypeNames}})`;
}
/**
 * Get the active field bitvector, given the root of the tree and # of fields
 */
function getActiveFields(rootNode, bitLen) {
    // fast path for depth 1, the bitvector fits in one chunk
    if (bitLen <= 256) {
        return new BitArray(rootNode.right.root.subarray(0, Math.ceil(bitLen / 8)), bitLen);
    }
    const activeFieldsBuf = new Uint8Array(Math.ceil(bitLen / 8));
    const depth = countToDepth(BigInt(Math.ceil(activeFieldsBuf.length / 32)));
    const nodes = getNodesAtDepth(rootNode.right, depth, 0, Math.ceil(bitLen / 256));
    for (let i = 0; i < nodes.length; i++) {
        activeFieldsBuf.set(nodes[i].root, i * 32);
    }
    return new BitArray(activeFieldsBuf, bitLen);
}
// This is a global buffer to avoid creating a new one for each call to getActiveFields
const singleChunkActiveFieldsBuf = new Uint8Array(32);
function setActiveFields(rootNode, activeFields) {
    // fast path for depth 1, the bitvector fits in one chunk
    if (activeFields.bitLen <= 256) {
        singleChunkActiveFieldsBuf.fill(0);
        singleChunkActiveFieldsBuf.set(activeFields.uint8Array);
        return new node_BranchNode(rootNode.left, LeafNode.fromRoot(singleChunkActiveFieldsBuf));
    }
    const activeFieldsChunkCount = Math.ceil(activeFields.bitLen / 256);
    const nodes = [];
    for (let i = 0; i < activeFieldsChunkCount; i++) {
        const activeFieldsBuf = new Uint8Array(32);
        activeFieldsBuf.set(activeFields.uint8Array.subarray(i * 32, (i + 1) * 32));
        nodes.push(LeafNode.fromRoot(activeFieldsBuf));
    }
    return new node_BranchNode(rootNode.left, subtreeFillToContents(nodes, Math.ceil(Math.log2(activeFieldsChunkCount))));
}
function getActiveField(rootNode, bitLen, fieldIndex) {
    const hIndex = Math.floor(fieldIndex / 32);
    const hBitIndex = fieldIndex % 32;
    // fast path for depth 1, the bitvector fits in one chunk
    if (bitLen <= 256) {
        const h = getNodeH(rootNode.right, hIndex);
        return Boolean(h & (1 << hBitIndex));
    }
    const chunkCount = Math.ceil(bitLen / 256);
    const chunkIx = bitLen % 256;
    const depth = Math.ceil(Math.log2(chunkCount));
    const chunk = getNode(rootNode, toGindex(depth, BigInt(chunkIx)));
    const h = getNodeH(chunk, hIndex);
    return Boolean(h & (1 << hBitIndex));
}
function setActiveField(rootNode, bitLen, fieldIndex, value) {
    const byteIx = Math.floor(fieldIndex / 8);
    const bitIx = fieldIndex % 8;
    // fast path for depth 1, the bitvector fits in one chunk
    if (bitLen <= 256) {
        const activeFieldsBuf = rootNode.right.root;
        activeFieldsBuf[byteIx] |= (value ? 1 : 0) << bitIx;
        const activeFieldGindex = BigInt(3);
        return setNode(rootNode, activeFieldGindex, LeafNode.fromRoot(activeFieldsBuf));
    }
    const chunkCount = Math.ceil(bitLen / 256);
    const chunkIx = bitLen % 256;
    const depth = Math.ceil(Math.log2(chunkCount));
    const activeFieldsNode = rootNode.right;
    const newActiveFieldsNode = setNodeWithFn(activeFieldsNode, BigInt(2 * depth + chunkIx), (node) => {
        const chunkBuf = node.root;
        chunkBuf[byteIx] |= (value ? 1 : 0) << bitIx;
        return LeafNode.fromRoot(chunkBuf);
    });
    return new node_BranchNode(rootNode.left, newActiveFieldsNode);
}
// This is a global buffer to avoid creating a new one for each call to getBlocksBytes
const mixInActiveFieldsBlockBytes = new Uint8Array(64);
const activeFieldsSingleChunk = mixInActiveFieldsBlockBytes.subarray(32);
function mixInActiveFields(root, activeFields, output, offset) {
    // fast path for depth 1, the bitvector fits in one chunk
    mixInActiveFieldsBlockBytes.set(root, 0);
    if (activeFields.bitLen <= 256) {
        activeFieldsSingleChunk.fill(0);
        activeFieldsSingleChunk.set(activeFields.uint8Array);
        // 1 chunk for root, 1 chunk for activeFields
        const chunkCount = 2;
        merkleizeBlocksBytes(mixInActiveFieldsBlockBytes, chunkCount, output, offset);
        return;
    }
    const chunkCount = Math.ceil(activeFields.uint8Array.length / 32);
    merkleizeBlocksBytes(activeFields.uint8Array, chunkCount, activeFieldsSingleChunk, 0);
    // 1 chunk for root, 1 chunk for activeFields
    merkleizeBlocksBytes(mixInActiveFieldsBlockBytes, 2, output, offset);
}
//# sourceMappingURL=stableContainer.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/type/progressiveContainer.js












const FIELDS_GINDEX = BigInt(2);
/**
 * ProgressiveContainer: ordered heterogeneous collection with EIP-7916 progressive merkleization.
 * - Serialization is identical to Container over the active fields.
 * - Hash tree root mixes in the active-fields bitvector from the type definition.
 */
class ProgressiveContainerType extends CompositeType {
    fields;
    opts;
    typeName;
    depth = 2;
    maxChunkCount;
    fixedSize;
    minSize;
    maxSize;
    isList = false;
    isViewMutable = true;
    fieldsEntries;
    activeFields;
    fieldsGindex;
    jsonKeyToFieldName;
    isFixedLen;
    fieldRangesFixedLen;
    variableOffsetsPosition;
    fixedEnd;
    TreeView;
    TreeViewDU;
    tempRoot = new Uint8Array(32);
    constructor(fields, activeFields, opts) {
        super(opts?.cachePermanentRootStruct);
        this.fields = fields;
        this.opts = opts;
        this.activeFields = Array.isArray(activeFields) ? BitArray.fromBoolArray(activeFields) : activeFields.clone();
        validateActiveFields(this.activeFields, Object.keys(fields).length);
        this.typeName = opts?.typeName ?? renderProgressiveContainerTypeName(fields);
        this.maxChunkCount = this.activeFields.bitLen;
        const activeFieldIndexes = this.activeFields.getTrueBitIndexes();
        const fieldNames = Object.keys(fields);
        this.fieldsEntries = [];
        for (let i = 0; i < fieldNames.length; i++) {
            const fieldName = fieldNames[i];
            const chunkIndex = activeFieldIndexes[i];
            this.fieldsEntries.push({
                fieldName,
                fieldType: fields[fieldName],
                jsonKey: progressiveContainer_precomputeJsonKey(fieldName, opts?.casingMap, opts?.jsonCase),
                gindex: gindex_concatGindices([FIELDS_GINDEX, progressiveChunkGindex(chunkIndex)]),
                chunkIndex,
            });
        }
        this.fieldsGindex = {};
        for (const { fieldName, gindex } of this.fieldsEntries) {
            this.fieldsGindex[fieldName] = gindex;
        }
        this.jsonKeyToFieldName = {};
        for (const { fieldName, jsonKey } of this.fieldsEntries) {
            this.jsonKeyToFieldName[jsonKey] = fieldName;
        }
        const { minLen, maxLen, fixedSize } = progressiveContainer_precomputeSizes(fields);
        this.minSize = minLen;
        this.maxSize = maxLen;
        this.fixedSize = fixedSize;
        const { isFixedLen, fieldRangesFixedLen, variableOffsetsPosition, fixedEnd } = progressiveContainer_precomputeSerdesData(fields);
        this.isFixedLen = isFixedLen;
        this.fieldRangesFixedLen = fieldRangesFixedLen;
        this.variableOffsetsPosition = variableOffsetsPosition;
        this.fixedEnd = fixedEnd;
        this.TreeView = getProgressiveContainerTreeViewClass(this);
        this.TreeViewDU = getProgressiveContainerTreeViewDUClass(this);
        const fieldBytes = this.activeFields.bitLen * 32;
        this.blocksBuffer = new Uint8Array(Math.ceil(fieldBytes / 64) * 64);
    }
    static named(fields, activeFields, opts) {
        return new (namedClass(ProgressiveContainerType, opts.typeName))(fields, activeFields, opts);
    }
    defaultValue() {
        const value = {};
        for (const { fieldName, fieldType } of this.fieldsEntries) {
            value[fieldName] = fieldType.defaultValue();
        }
        return value;
    }
    getView(tree) {
        return new this.TreeView(this, tree);
    }
    getViewDU(node, cache) {
        return new this.TreeViewDU(this, node, cache);
    }
    cacheOfViewDU(view) {
        return view.cache;
    }
    commitView(view) {
        return view.node;
    }
    commitViewDU(view, hcOffset = 0, hcByLevel = null) {
        view.commit(hcOffset, hcByLevel);
        return view.node;
    }
    createFromProof(proof, root) {
        const rootNode = Tree.createFromProof(proof).rootNode;
        if (root !== undefined && !byteArrayEquals(rootNode.root, root)) {
            throw new Error("Proof does not match trusted root");
        }
        return this.getView(new Tree(rootNode));
    }
    value_serializedSize(value) {
        let totalSize = 0;
        for (const { fieldName, fieldType } of this.fieldsEntries) {
            totalSize +=
                fieldType.fixedSize === null ? 4 + fieldType.value_serializedSize(value[fieldName]) : fieldType.fixedSize;
        }
        return totalSize;
    }
    value_serializeToBytes(output, offset, value) {
        let fixedIndex = offset;
        let variableIndex = offset + this.fixedEnd;
        for (const { fieldName, fieldType } of this.fieldsEntries) {
            if (fieldType.fixedSize === null) {
                output.dataView.setUint32(fixedIndex, variableIndex - offset, true);
                fixedIndex += 4;
                variableIndex = fieldType.value_serializeToBytes(output, variableIndex, value[fieldName]);
            }
            else {
                fixedIndex = fieldType.value_serializeToBytes(output, fixedIndex, value[fieldName]);
            }
        }
        return variableIndex;
    }
    value_deserializeFromBytes(data, start, end, reuseBytes) {
        const fieldRanges = this.getFieldRanges(data.dataView, start, end);
        const value = {};
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            const { fieldName, fieldType } = this.fieldsEntries[i];
            const fieldRange = fieldRanges[i];
            value[fieldName] = fieldType.value_deserializeFromBytes(data, start + fieldRange.start, start + fieldRange.end, reuseBytes);
        }
        return value;
    }
    tree_serializedSize(node) {
        let totalSize = 0;
        for (const { fieldType, gindex } of this.fieldsEntries) {
            const fieldNode = getNode(node, gindex);
            totalSize += fieldType.fixedSize === null ? 4 + fieldType.tree_serializedSize(fieldNode) : fieldType.fixedSize;
        }
        return totalSize;
    }
    tree_serializeToBytes(output, offset, node) {
        let fixedIndex = offset;
        let variableIndex = offset + this.fixedEnd;
        for (const { fieldType, gindex } of this.fieldsEntries) {
            const fieldNode = getNode(node, gindex);
            if (fieldType.fixedSize === null) {
                output.dataView.setUint32(fixedIndex, variableIndex - offset, true);
                fixedIndex += 4;
                variableIndex = fieldType.tree_serializeToBytes(output, variableIndex, fieldNode);
            }
            else {
                fixedIndex = fieldType.tree_serializeToBytes(output, fixedIndex, fieldNode);
            }
        }
        return variableIndex;
    }
    tree_deserializeFromBytes(data, start, end) {
        const fieldRanges = this.getFieldRanges(data.dataView, start, end);
        const nodes = new Array(this.activeFields.bitLen).fill(zeroNode_zeroNode(0));
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            const { fieldType, chunkIndex } = this.fieldsEntries[i];
            const fieldRange = fieldRanges[i];
            nodes[chunkIndex] = fieldType.tree_deserializeFromBytes(data, start + fieldRange.start, start + fieldRange.end);
        }
        return new node_BranchNode(progressiveSubtreeFillToContents(nodes), activeFieldsToNode(this.activeFields));
    }
    hashTreeRootInto(value, output, offset, safeCache = false) {
        if (this.cachePermanentRootStruct) {
            const cachedRoot = value[symbolCachedPermanentRoot];
            if (cachedRoot) {
                output.set(cachedRoot, offset);
                return;
            }
        }
        const blocksBytes = this.getBlocksBytes(value);
        merkleizeProgressiveBytes(blocksBytes, this.activeFields.bitLen, this.tempRoot, 0);
        mixInActiveFields(this.tempRoot, this.activeFields, output, offset);
        if (this.cachePermanentRootStruct) {
            cacheRoot(value, output, offset, safeCache);
        }
    }
    getBlocksBytes(struct) {
        this.blocksBuffer.fill(0);
        for (const { fieldName, fieldType, chunkIndex } of this.fieldsEntries) {
            fieldType.hashTreeRootInto(struct[fieldName], this.blocksBuffer, chunkIndex * 32);
        }
        return this.blocksBuffer;
    }
    getPropertyGindex(prop) {
        const gindex = this.fieldsGindex[prop] ?? this.fieldsGindex[this.jsonKeyToFieldName[prop]];
        if (gindex === undefined)
            throw Error(`Unknown container property ${prop}`);
        return gindex;
    }
    getPropertyType(prop) {
        const fieldName = this.fields[prop] ? prop : this.jsonKeyToFieldName[prop];
        const type = this.fields[fieldName];
        if (type === undefined)
            throw Error(`Unknown container property ${prop}`);
        return type;
    }
    getIndexProperty(index) {
        const entry = this.fieldsEntries.find((entry) => entry.chunkIndex === index);
        return entry ? entry.fieldName : null;
    }
    tree_getLeafGindices(rootGindex, rootNode) {
        const gindices = [];
        for (const { fieldName, fieldType } of this.fieldsEntries) {
            const fieldGindex = this.fieldsGindex[fieldName];
            const fieldGindexFromRoot = gindex_concatGindices([rootGindex, fieldGindex]);
            if (fieldType.isBasic) {
                gindices.push(fieldGindexFromRoot);
            }
            else {
                const compositeType = fieldType;
                if (fieldType.fixedSize === null) {
                    if (!rootNode) {
                        throw new Error("variable type requires tree argument to get leaves");
                    }
                    for (const g of compositeType.tree_getLeafGindices(fieldGindexFromRoot, getNode(rootNode, fieldGindex)))
                        gindices.push(g);
                }
                else {
                    for (const g of compositeType.tree_getLeafGindices(fieldGindexFromRoot))
                        gindices.push(g);
                }
            }
        }
        return gindices;
    }
    tree_fromProofNode(node) {
        return { node, done: true };
    }
    fromJson(json) {
        if (typeof json !== "object")
            throw Error("JSON must be of type object");
        if (json === null)
            throw Error("JSON must not be null");
        const value = {};
        for (const { fieldName, fieldType, jsonKey } of this.fieldsEntries) {
            const jsonValue = json[jsonKey];
            if (jsonValue === undefined)
                throw Error(`JSON expected key ${jsonKey} is undefined`);
            value[fieldName] = fieldType.fromJson(jsonValue);
        }
        return value;
    }
    toJson(value) {
        const json = {};
        for (const { fieldName, fieldType, jsonKey } of this.fieldsEntries) {
            json[jsonKey] = fieldType.toJson(value[fieldName]);
        }
        return json;
    }
    clone(value) {
        const newValue = {};
        for (const { fieldName, fieldType } of this.fieldsEntries) {
            newValue[fieldName] = fieldType.clone(value[fieldName]);
        }
        return newValue;
    }
    equals(a, b) {
        for (const { fieldName, fieldType } of this.fieldsEntries) {
            if (!fieldType.equals(a[fieldName], b[fieldName])) {
                return false;
            }
        }
        return true;
    }
    getFieldRanges(data, start, end) {
        if (this.variableOffsetsPosition.length === 0) {
            const size = end - start;
            if (size !== this.fixedEnd) {
                throw Error(`${this.typeName} size ${size} not equal fixed size ${this.fixedEnd}`);
            }
            return this.fieldRangesFixedLen;
        }
        const offsets = progressiveContainer_readVariableOffsets(data, start, end, this.fixedEnd, this.variableOffsetsPosition);
        offsets.push(end - start);
        let variableIdx = 0;
        let fixedIdx = 0;
        const fieldRanges = new Array(this.isFixedLen.length);
        for (let i = 0; i < this.isFixedLen.length; i++) {
            if (this.isFixedLen[i]) {
                fieldRanges[i] = this.fieldRangesFixedLen[fixedIdx++];
            }
            else {
                fieldRanges[i] = { start: offsets[variableIdx], end: offsets[variableIdx + 1] };
                variableIdx++;
            }
        }
        return fieldRanges;
    }
}
class ProgressiveContainerTreeView extends TreeView {
    type;
    tree;
    constructor(type, tree) {
        super();
        this.type = type;
        this.tree = tree;
    }
    get node() {
        return this.tree.rootNode;
    }
}
class ProgressiveContainerTreeViewDU extends TreeViewDU {
    type;
    _rootNode;
    nodes = [];
    caches = [];
    nodesChanged = new Set();
    viewsChanged = new Map();
    constructor(type, _rootNode, cache) {
        super();
        this.type = type;
        this._rootNode = _rootNode;
        if (cache) {
            this.nodes = cache.nodes;
            this.caches = cache.caches;
        }
    }
    get node() {
        return this._rootNode;
    }
    get cache() {
        return { nodes: this.nodes, caches: this.caches };
    }
    commit(hcOffset = 0, hcByLevel = null) {
        for (const [index, view] of this.viewsChanged) {
            const { fieldType, gindex } = this.type.fieldsEntries[index];
            const compositeType = fieldType;
            const node = compositeType.commitViewDU(view);
            this.nodes[index] = node;
            this.caches[index] = compositeType.cacheOfViewDU(view);
            this._rootNode = setNode(this._rootNode, gindex, node);
        }
        for (const index of this.nodesChanged) {
            this._rootNode = setNode(this._rootNode, this.type.fieldsEntries[index].gindex, this.nodes[index]);
        }
        this.nodesChanged.clear();
        this.viewsChanged.clear();
        if (hcByLevel !== null && this._rootNode.h0 === null) {
            getHashComputations(this._rootNode, hcOffset, hcByLevel);
        }
    }
    clearCache() {
        this.nodes = [];
        this.caches = [];
        this.nodesChanged.clear();
        this.viewsChanged.clear();
    }
}
function getProgressiveContainerTreeViewClass(containerType) {
    class CustomProgressiveContainerTreeView extends ProgressiveContainerTreeView {
    }
    for (const [index, { fieldName, fieldType, gindex }] of containerType.fieldsEntries.entries()) {
        if (isBasicType(fieldType)) {
            Object.defineProperty(CustomProgressiveContainerTreeView.prototype, fieldName, {
                configurable: false,
                enumerable: true,
                get: function () {
                    return fieldType.tree_getFromNode(this.tree.getNode(gindex));
                },
                set: function (value) {
                    const leafNode = this.tree.getNode(gindex).clone();
                    fieldType.tree_setToNode(leafNode, value);
                    this.tree.setNode(gindex, leafNode);
                },
            });
        }
        else if (composite_isCompositeType(fieldType)) {
            Object.defineProperty(CustomProgressiveContainerTreeView.prototype, fieldName, {
                configurable: false,
                enumerable: true,
                get: function () {
                    return fieldType.getView(this.tree.getSubtree(gindex));
                },
                set: function (view) {
                    this.tree.setNode(gindex, fieldType.commitView(view));
                },
            });
        }
        else {
            throw Error(`Unknown fieldType ${fieldType.typeName} at index ${index}`);
        }
    }
    Object.defineProperty(CustomProgressiveContainerTreeView, "name", { value: containerType.typeName, writable: false });
    return CustomProgressiveContainerTreeView;
}
function getProgressiveContainerTreeViewDUClass(containerType) {
    class CustomProgressiveContainerTreeViewDU extends ProgressiveContainerTreeViewDU {
    }
    for (const [index, { fieldName, fieldType, gindex }] of containerType.fieldsEntries.entries()) {
        if (isBasicType(fieldType)) {
            Object.defineProperty(CustomProgressiveContainerTreeViewDU.prototype, fieldName, {
                configurable: false,
                enumerable: true,
                get: function () {
                    let node = this.nodes[index];
                    if (node === undefined) {
                        node = getNode(this._rootNode, gindex);
                        this.nodes[index] = node;
                    }
                    return fieldType.tree_getFromNode(node);
                },
                set: function (value) {
                    let nodeChanged;
                    if (this.nodesChanged.has(index)) {
                        nodeChanged = this.nodes[index];
                    }
                    else {
                        nodeChanged = (this.nodes[index] ?? getNode(this._rootNode, gindex)).clone();
                        this.nodes[index] = nodeChanged;
                        this.nodesChanged.add(index);
                    }
                    fieldType.tree_setToNode(nodeChanged, value);
                },
            });
        }
        else if (composite_isCompositeType(fieldType)) {
            Object.defineProperty(CustomProgressiveContainerTreeViewDU.prototype, fieldName, {
                configurable: false,
                enumerable: true,
                get: function () {
                    const viewChanged = this.viewsChanged.get(index);
                    if (viewChanged) {
                        return viewChanged;
                    }
                    let node = this.nodes[index];
                    if (node === undefined) {
                        node = getNode(this._rootNode, gindex);
                        this.nodes[index] = node;
                    }
                    const view = fieldType.getViewDU(node, this.caches[index]);
                    if (fieldType.isViewMutable) {
                        this.viewsChanged.set(index, view);
                    }
                    return view;
                },
                set: function (view) {
                    this.viewsChanged.set(index, view);
                },
            });
        }
        else {
            throw Error(`Unknown fieldType ${fieldType.typeName} at index ${index}`);
        }
    }
    Object.defineProperty(CustomProgressiveContainerTreeViewDU, "name", { value: containerType.typeName, writable: false });
    return CustomProgressiveContainerTreeViewDU;
}
function validateActiveFields(activeFields, fieldCount) {
    if (activeFields.bitLen === 0) {
        throw Error("ProgressiveContainer activeFields must not be empty");
    }
    if (activeFields.bitLen > 256) {
        throw Error("ProgressiveContainer activeFields bit length must be <= 256");
    }
    if (!activeFields.get(activeFields.bitLen - 1)) {
        throw Error("ProgressiveContainer activeFields must not end in false");
    }
    if (activeFields.getTrueBitIndexes().length !== fieldCount) {
        throw Error("ProgressiveContainer activeFields true bit count must equal field count");
    }
    if (fieldCount === 0) {
        throw Error("ProgressiveContainer must have > 0 fields");
    }
}
function activeFieldsToNode(activeFields) {
    const root = new Uint8Array(32);
    root.set(activeFields.uint8Array);
    return LeafNode.fromRoot(root);
}
function progressiveContainer_readVariableOffsets(data, start, end, fixedEnd, variableOffsetsPosition) {
    const size = end - start;
    const offsets = new Array(variableOffsetsPosition.length);
    for (let i = 0; i < variableOffsetsPosition.length; i++) {
        const offset = data.getUint32(start + variableOffsetsPosition[i], true);
        if (offset > size) {
            throw new Error(`Offset out of bounds ${offset} > ${size}`);
        }
        if (i === 0) {
            if (offset !== fixedEnd) {
                throw new Error(`First offset must equal to fixedEnd ${offset} != ${fixedEnd}`);
            }
        }
        else if (offset < offsets[i - 1]) {
            throw new Error(`Offsets must be increasing ${offset} < ${offsets[i - 1]}`);
        }
        offsets[i] = offset;
    }
    return offsets;
}
function progressiveContainer_precomputeSerdesData(fields) {
    const isFixedLen = [];
    const fieldRangesFixedLen = [];
    const variableOffsetsPosition = [];
    let pointerFixed = 0;
    for (const fieldType of Object.values(fields)) {
        isFixedLen.push(fieldType.fixedSize !== null);
        if (fieldType.fixedSize === null) {
            variableOffsetsPosition.push(pointerFixed);
            pointerFixed += 4;
        }
        else {
            fieldRangesFixedLen.push({ start: pointerFixed, end: pointerFixed + fieldType.fixedSize });
            pointerFixed += fieldType.fixedSize;
        }
    }
    return { isFixedLen, fieldRangesFixedLen, variableOffsetsPosition, fixedEnd: pointerFixed };
}
function progressiveContainer_precomputeSizes(fields) {
    let minLen = 0;
    let maxLen = 0;
    let fixedSize = 0;
    for (const fieldType of Object.values(fields)) {
        minLen += fieldType.minSize;
        maxLen += fieldType.maxSize;
        if (fieldType.fixedSize === null) {
            minLen += 4;
            maxLen += 4;
            fixedSize = null;
        }
        else if (fixedSize !== null) {
            fixedSize += fieldType.fixedSize;
        }
    }
    return { minLen, maxLen, fixedSize };
}
function progressiveContainer_precomputeJsonKey(fieldName, casingMap, jsonCase) {
    if (casingMap) {
        const keyFromCaseMap = casingMap[fieldName];
        if (keyFromCaseMap === undefined) {
            throw Error(`casingMap[${String(fieldName)}] not defined`);
        }
        return keyFromCaseMap;
    }
    if (jsonCase)
        return Case[jsonCase](fieldName);
    return fieldName;
}
function renderProgressiveContainerTypeName(fields) {
    const fieldNames = Object.keys(fields);
    const fieldTypeNames = fieldNames
        .map((fieldName) => `${String(fieldName)}: ${fields[fieldName].typeName}`)
        .join(", ");
    return `ProgressiveContainer({${fieldTypeNames}})`;
}
//# sourceMappingURL=progressiveContainer.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/type/progressiveList.js











const progressiveList_CHUNKS_GINDEX = BigInt(2);
const progressiveList_LENGTH_GINDEX = BigInt(3);
class ProgressiveListBasicType extends ArrayType {
    elementType;
    typeName;
    itemsPerChunk;
    depth = 1;
    chunkDepth = 0;
    maxChunkCount = Number.MAX_SAFE_INTEGER;
    fixedSize = null;
    minSize = 0;
    maxSize;
    isList = true;
    isViewMutable = true;
    limit;
    mixInLengthBlockBytes = new Uint8Array(64);
    mixInLengthBuffer = Buffer.from(this.mixInLengthBlockBytes.buffer, this.mixInLengthBlockBytes.byteOffset, this.mixInLengthBlockBytes.byteLength);
    defaultLen = 0;
    constructor(elementType, opts) {
        super(elementType, opts?.cachePermanentRootStruct);
        this.elementType = elementType;
        if (!elementType.isBasic)
            throw Error("elementType must be basic");
        this.limit = opts?.limit ?? Number.MAX_SAFE_INTEGER;
        if (!Number.isInteger(this.limit) || this.limit < 0) {
            throw Error("List limit must be a non-negative integer");
        }
        this.typeName = opts?.typeName ?? `ProgressiveList[${elementType.typeName}]`;
        this.itemsPerChunk = 32 / elementType.byteLength;
        this.maxSize = Math.min(PROGRESSIVE_LIST_MAX_SIZE, this.limit * elementType.maxSize);
    }
    static named(elementType, opts) {
        return new (namedClass(ProgressiveListBasicType, opts.typeName))(elementType, opts);
    }
    getView(tree) {
        return new ProgressiveListBasicTreeView(this, tree);
    }
    getViewDU(node, cache) {
        return new ProgressiveListBasicTreeViewDU(this, node, cache);
    }
    commitView(view) {
        return view.node;
    }
    commitViewDU(view, hcOffset = 0, hcByLevel = null) {
        view.commit(hcOffset, hcByLevel);
        return view.node;
    }
    cacheOfViewDU(view) {
        return view.cache;
    }
    createFromProof(proof, root) {
        const rootNode = Tree.createFromProof(proof).rootNode;
        if (root !== undefined && !byteArrayEquals(rootNode.root, root)) {
            throw new Error("Proof does not match trusted root");
        }
        return this.getView(new Tree(rootNode));
    }
    value_serializedSize(value) {
        return value.length * this.elementType.byteLength;
    }
    value_serializeToBytes(output, offset, value) {
        return value_serializeToBytesArrayBasic(this.elementType, value.length, output, offset, value);
    }
    value_deserializeFromBytes(data, start, end) {
        return value_deserializeFromBytesArrayBasic(this.elementType, data, start, end, this);
    }
    tree_serializedSize(node) {
        return this.tree_getLength(node) * this.elementType.byteLength;
    }
    tree_serializeToBytes(output, offset, node) {
        const chunksNode = this.tree_getChunksNode(node);
        const length = this.tree_getLength(node);
        const size = length * this.elementType.byteLength;
        const chunkCount = Math.ceil(size / 32);
        const nodes = getNodesAtProgressiveDepth(chunksNode, chunkCount);
        packedNodeRootsToBytes(output.dataView, offset, size, nodes);
        return offset + size;
    }
    tree_deserializeFromBytes(data, start, end) {
        const length = (end - start) / this.elementType.byteLength;
        assertValidArrayLength(length, this, true);
        assertValidPackedElements(this.elementType, data, start, end);
        const nodes = packedRootsBytesToLeafNodes(data.dataView, start, end);
        return addLengthNode(progressiveSubtreeFillToContents(nodes), length);
    }
    tree_getLength(node) {
        return getLengthFromRootNode(node);
    }
    tree_setLength(tree, length) {
        tree.rootNode = addLengthNode(tree.rootNode.left, length);
    }
    tree_getChunksNode(node) {
        return node.left;
    }
    tree_chunksNodeOffset() {
        return 1;
    }
    tree_setChunksNode(rootNode, chunksNode, newLength, hcOffset = 0, hcByLevel = null) {
        return setChunksNode(rootNode, chunksNode, newLength, hcOffset, hcByLevel);
    }
    hashTreeRoot(value) {
        if (this.cachePermanentRootStruct) {
            const cachedRoot = value[symbolCachedPermanentRoot];
            if (cachedRoot) {
                return cachedRoot;
            }
        }
        const root = alloc_allocUnsafe(32);
        this.hashTreeRootInto(value, root, 0, true);
        return root;
    }
    hashTreeRootInto(value, output, offset, safeCache = false) {
        if (this.cachePermanentRootStruct) {
            const cachedRoot = value[symbolCachedPermanentRoot];
            if (cachedRoot) {
                output.set(cachedRoot, offset);
                return;
            }
        }
        const blockBytes = this.getBlocksBytes(value);
        const chunkCount = Math.ceil(this.value_serializedSize(value) / 32);
        merkleizeProgressiveBytes(blockBytes, chunkCount, this.mixInLengthBlockBytes, 0);
        this.mixInLengthBuffer.writeUIntLE(value.length, 32, 6);
        merkleizeBlocksBytes(this.mixInLengthBlockBytes, 2, output, offset);
        if (this.cachePermanentRootStruct) {
            cacheRoot(value, output, offset, safeCache);
        }
    }
    getBlocksBytes(value) {
        const byteLen = this.value_serializedSize(value);
        const blockByteLen = Math.ceil(byteLen / 64) * 64;
        if (blockByteLen > this.blocksBuffer.length) {
            this.blocksBuffer = new Uint8Array(blockByteLen);
        }
        const blockBytes = this.blocksBuffer.subarray(0, blockByteLen);
        const uint8Array = blockBytes.subarray(0, byteLen);
        const dataView = new DataView(uint8Array.buffer, uint8Array.byteOffset, uint8Array.byteLength);
        value_serializeToBytesArrayBasic(this.elementType, value.length, { uint8Array, dataView }, 0, value);
        blockBytes.subarray(byteLen).fill(0);
        return blockBytes;
    }
    getPropertyGindex(prop) {
        if (typeof prop !== "number") {
            throw Error(`Invalid array index: ${prop}`);
        }
        const chunkIndex = Math.floor(prop / this.itemsPerChunk);
        return gindex_concatGindices([progressiveList_CHUNKS_GINDEX, progressiveChunkGindex(chunkIndex)]);
    }
    tree_getLeafGindices(rootGindex, rootNode) {
        if (!rootNode) {
            throw new Error("ProgressiveList type requires tree argument to get leaves");
        }
        const length = this.tree_getLength(rootNode);
        const chunkCount = Math.ceil(length / this.itemsPerChunk);
        const gindices = new Array(chunkCount);
        for (let i = 0; i < chunkCount; i++) {
            gindices[i] = gindex_concatGindices([rootGindex, progressiveList_CHUNKS_GINDEX, progressiveChunkGindex(i)]);
        }
        gindices.push(gindex_concatGindices([rootGindex, progressiveList_LENGTH_GINDEX]));
        return gindices;
    }
    tree_fromProofNode(node) {
        return { node, done: true };
    }
}
class ProgressiveListCompositeType extends ArrayType {
    elementType;
    typeName;
    itemsPerChunk = 1;
    depth = 1;
    chunkDepth = 0;
    maxChunkCount = Number.MAX_SAFE_INTEGER;
    fixedSize = null;
    minSize;
    maxSize;
    isList = true;
    isViewMutable = true;
    limit;
    mixInLengthBlockBytes = new Uint8Array(64);
    mixInLengthBuffer = Buffer.from(this.mixInLengthBlockBytes.buffer, this.mixInLengthBlockBytes.byteOffset, this.mixInLengthBlockBytes.byteLength);
    defaultLen = 0;
    constructor(elementType, opts) {
        super(elementType, opts?.cachePermanentRootStruct);
        this.elementType = elementType;
        if (elementType.isBasic)
            throw Error("elementType must not be basic");
        this.limit = opts?.limit ?? Number.MAX_SAFE_INTEGER;
        if (!Number.isInteger(this.limit) || this.limit < 0) {
            throw Error("List limit must be a non-negative integer");
        }
        this.typeName = opts?.typeName ?? `ProgressiveList[${elementType.typeName}]`;
        this.minSize = minSizeArrayComposite(elementType, 0);
        this.maxSize = Math.min(PROGRESSIVE_LIST_MAX_SIZE, maxSizeArrayComposite(elementType, this.limit));
    }
    static named(elementType, opts) {
        return new (namedClass(ProgressiveListCompositeType, opts.typeName))(elementType, opts);
    }
    getView(tree) {
        return new ProgressiveListCompositeTreeView(this, tree);
    }
    getViewDU(node, cache) {
        return new ProgressiveListCompositeTreeViewDU(this, node, cache);
    }
    commitView(view) {
        return view.node;
    }
    commitViewDU(view, hcOffset = 0, hcByLevel = null) {
        view.commit(hcOffset, hcByLevel);
        return view.node;
    }
    cacheOfViewDU(view) {
        return view.cache;
    }
    createFromProof(proof, root) {
        const rootNode = Tree.createFromProof(proof).rootNode;
        if (root !== undefined && !byteArrayEquals(rootNode.root, root)) {
            throw new Error("Proof does not match trusted root");
        }
        return this.getView(new Tree(rootNode));
    }
    value_serializedSize(value) {
        return value_serializedSizeArrayComposite(this.elementType, value.length, value);
    }
    value_serializeToBytes(output, offset, value) {
        return value_serializeToBytesArrayComposite(this.elementType, value.length, output, offset, value);
    }
    value_deserializeFromBytes(data, start, end, reuseBytes) {
        return value_deserializeFromBytesArrayComposite(this.elementType, data, start, end, this, reuseBytes);
    }
    tree_serializedSize(node) {
        const chunksNode = this.tree_getChunksNode(node);
        const length = this.tree_getLength(node);
        const nodes = getNodesAtProgressiveDepth(chunksNode, length);
        if (this.elementType.fixedSize === null) {
            let size = 0;
            for (const node of nodes) {
                size += 4 + this.elementType.tree_serializedSize(node);
            }
            return size;
        }
        return length * this.elementType.fixedSize;
    }
    tree_serializeToBytes(output, offset, node) {
        const chunksNode = this.tree_getChunksNode(node);
        const length = this.tree_getLength(node);
        const nodes = getNodesAtProgressiveDepth(chunksNode, length);
        if (this.elementType.fixedSize === null) {
            let variableIndex = offset + length * 4;
            for (let i = 0; i < nodes.length; i++) {
                output.dataView.setUint32(offset + i * 4, variableIndex - offset, true);
                variableIndex = this.elementType.tree_serializeToBytes(output, variableIndex, nodes[i]);
            }
            return variableIndex;
        }
        for (const node of nodes) {
            offset = this.elementType.tree_serializeToBytes(output, offset, node);
        }
        return offset;
    }
    tree_deserializeFromBytes(data, start, end) {
        const { fixedSize } = this.elementType;
        let nodes;
        if (fixedSize === null) {
            const offsets = readOffsetsProgressiveListComposite(data.dataView, start, end, this);
            const length = offsets.length;
            nodes = new Array(length);
            for (let i = 0; i < length; i++) {
                const startEl = start + offsets[i];
                const endEl = i === length - 1 ? end : start + offsets[i + 1];
                nodes[i] = this.elementType.tree_deserializeFromBytes(data, startEl, endEl);
            }
        }
        else {
            const length = readFixedLengthProgressiveListComposite(fixedSize, start, end, this);
            nodes = new Array(length);
            for (let i = 0; i < length; i++) {
                const startEl = start + i * fixedSize;
                nodes[i] = this.elementType.tree_deserializeFromBytes(data, startEl, startEl + fixedSize);
            }
        }
        return addLengthNode(progressiveSubtreeFillToContents(nodes), nodes.length);
    }
    tree_getLength(node) {
        return getLengthFromRootNode(node);
    }
    tree_setLength(tree, length) {
        tree.rootNode = addLengthNode(tree.rootNode.left, length);
    }
    tree_getChunksNode(node) {
        return node.left;
    }
    tree_chunksNodeOffset() {
        return 1;
    }
    tree_setChunksNode(rootNode, chunksNode, newLength, hcOffset = 0, hcByLevel = null) {
        return setChunksNode(rootNode, chunksNode, newLength, hcOffset, hcByLevel);
    }
    hashTreeRoot(value) {
        if (this.cachePermanentRootStruct) {
            const cachedRoot = value[symbolCachedPermanentRoot];
            if (cachedRoot) {
                return cachedRoot;
            }
        }
        const root = alloc_allocUnsafe(32);
        this.hashTreeRootInto(value, root, 0, true);
        return root;
    }
    hashTreeRootInto(value, output, offset, safeCache = false) {
        if (this.cachePermanentRootStruct) {
            const cachedRoot = value[symbolCachedPermanentRoot];
            if (cachedRoot) {
                output.set(cachedRoot, offset);
                return;
            }
        }
        const blockBytes = this.getBlocksBytes(value);
        merkleizeProgressiveBytes(blockBytes, value.length, this.mixInLengthBlockBytes, 0);
        this.mixInLengthBuffer.writeUIntLE(value.length, 32, 6);
        merkleizeBlocksBytes(this.mixInLengthBlockBytes, 2, output, offset);
        if (this.cachePermanentRootStruct) {
            cacheRoot(value, output, offset, safeCache);
        }
    }
    getBlocksBytes(value) {
        const blockBytesLen = Math.ceil(value.length / 2) * 64;
        if (blockBytesLen > this.blocksBuffer.length) {
            this.blocksBuffer = new Uint8Array(blockBytesLen);
        }
        const blockBytes = this.blocksBuffer.subarray(0, blockBytesLen);
        for (let i = 0; i < value.length; i++) {
            this.elementType.hashTreeRootInto(value[i], blockBytes, i * 32);
        }
        if (value.length % 2 === 1) {
            blockBytes.subarray(value.length * 32, value.length * 32 + 32).fill(0);
        }
        return blockBytes;
    }
    getPropertyGindex(prop) {
        if (typeof prop !== "number") {
            throw Error(`Invalid array index: ${prop}`);
        }
        return gindex_concatGindices([progressiveList_CHUNKS_GINDEX, progressiveChunkGindex(prop)]);
    }
    tree_getLeafGindices(rootGindex, rootNode) {
        if (!rootNode) {
            throw new Error("ProgressiveList type requires tree argument to get leaves");
        }
        const length = this.tree_getLength(rootNode);
        const gindices = [];
        for (let i = 0; i < length; i++) {
            const elementGindexFromListRoot = gindex_concatGindices([progressiveList_CHUNKS_GINDEX, progressiveChunkGindex(i)]);
            const elementGindex = gindex_concatGindices([rootGindex, elementGindexFromListRoot]);
            if (this.elementType.isBasic) {
                gindices.push(elementGindex);
            }
            else if (this.elementType.fixedSize === null) {
                for (const g of this.elementType.tree_getLeafGindices(elementGindex, getNode(rootNode, elementGindexFromListRoot)))
                    gindices.push(g);
            }
            else {
                for (const g of this.elementType.tree_getLeafGindices(elementGindex))
                    gindices.push(g);
            }
        }
        gindices.push(gindex_concatGindices([rootGindex, progressiveList_LENGTH_GINDEX]));
        return gindices;
    }
    tree_fromProofNode(node) {
        return { node, done: true };
    }
}
class ProgressiveListBasicTreeView extends TreeView {
    type;
    tree;
    constructor(type, tree) {
        super();
        this.type = type;
        this.tree = tree;
    }
    get length() {
        return this.type.tree_getLength(this.tree.rootNode);
    }
    get node() {
        return this.tree.rootNode;
    }
    get(index) {
        const chunkIndex = Math.floor(index / this.type.itemsPerChunk);
        const leafNode = this.tree.getNode(chunkGindexFromListRoot(chunkIndex));
        return this.type.elementType.tree_getFromPackedNode(leafNode, index);
    }
    set(index, value) {
        const length = this.length;
        if (index >= length) {
            throw Error(`Error setting index over length ${index} > ${length}`);
        }
        const chunkIndex = Math.floor(index / this.type.itemsPerChunk);
        const gindex = chunkGindexFromListRoot(chunkIndex);
        const leafNode = this.tree.getNode(gindex).clone();
        this.type.elementType.tree_setToPackedNode(leafNode, index, value);
        this.tree.setNode(gindex, leafNode);
    }
    getAll(values) {
        const length = this.length;
        if (values && values.length !== length) {
            throw Error(`Expected ${length} values, got ${values.length}`);
        }
        const chunksNode = this.type.tree_getChunksNode(this.node);
        const chunkCount = Math.ceil(length / this.type.itemsPerChunk);
        const leafNodes = getNodesAtProgressiveDepth(chunksNode, chunkCount);
        values = values ?? new Array(length);
        for (let i = 0; i < length; i++) {
            values[i] = this.type.elementType.tree_getFromPackedNode(leafNodes[Math.floor(i / this.type.itemsPerChunk)], i);
        }
        return values;
    }
}
class ProgressiveListBasicTreeViewDU extends TreeViewDU {
    type;
    _rootNode;
    /**
     * Sparse cache of chunk leaf nodes by chunk index, always consistent with `_rootNode`.
     * Avoids recomputing the progressive gindex and walking the tree on every `get()`.
     */
    nodes;
    /** True when `nodes` holds every chunk of the list, set by `getAll()` */
    nodesPopulated;
    constructor(type, _rootNode, cache) {
        super();
        this.type = type;
        this._rootNode = _rootNode;
        this.nodes = cache?.nodes ?? [];
        this.nodesPopulated = cache?.nodesPopulated ?? false;
    }
    get length() {
        return this.type.tree_getLength(this._rootNode);
    }
    get node() {
        return this._rootNode;
    }
    get cache() {
        return { nodes: this.nodes, nodesPopulated: this.nodesPopulated };
    }
    commit(hcOffset = 0, hcByLevel = null) {
        if (hcByLevel !== null && this._rootNode.h0 === null) {
            getHashComputations(this._rootNode, hcOffset, hcByLevel);
        }
    }
    get(index) {
        const chunkIndex = Math.floor(index / this.type.itemsPerChunk);
        let leafNode = this.nodes[chunkIndex];
        if (leafNode === undefined) {
            leafNode = getNode(this._rootNode, chunkGindexFromListRoot(chunkIndex));
            this.nodes[chunkIndex] = leafNode;
        }
        return this.type.elementType.tree_getFromPackedNode(leafNode, index);
    }
    set(index, value) {
        const length = this.length;
        if (index >= length) {
            throw Error(`Error setting index over length ${index} > ${length}`);
        }
        const chunkIndex = Math.floor(index / this.type.itemsPerChunk);
        const gindex = chunkGindexFromListRoot(chunkIndex);
        const leafNode = (this.nodes[chunkIndex] ?? getNode(this._rootNode, gindex)).clone();
        this.type.elementType.tree_setToPackedNode(leafNode, index, value);
        this._rootNode = setNode(this._rootNode, gindex, leafNode);
        this.nodes[chunkIndex] = leafNode;
    }
    push(value) {
        const length = this.length;
        if (length >= this.type.limit) {
            throw Error("Error pushing over limit");
        }
        const chunkIndex = Math.floor(length / this.type.itemsPerChunk);
        const gindex = chunkGindexFromListRoot(chunkIndex);
        const leafNode = length % this.type.itemsPerChunk === 0
            ? LeafNode.fromZero()
            : (this.nodes[chunkIndex] ?? getNode(this._rootNode, gindex)).clone();
        this.type.elementType.tree_setToPackedNode(leafNode, length, value);
        const chunksNode = appendProgressiveChunk(this.type.tree_getChunksNode(this._rootNode), chunkIndex, leafNode);
        this._rootNode = this.type.tree_setChunksNode(this._rootNode, chunksNode, length + 1);
        this.nodes[chunkIndex] = leafNode;
    }
    /**
     * Get all values of this list. Populates the chunk node cache, so subsequent `get()` calls do not walk the tree.
     */
    getAll(values) {
        const length = this.length;
        if (values && values.length !== length) {
            throw Error(`Expected ${length} values, got ${values.length}`);
        }
        if (!this.nodesPopulated) {
            const chunkCount = Math.ceil(length / this.type.itemsPerChunk);
            this.nodes = getNodesAtProgressiveDepth(this.type.tree_getChunksNode(this._rootNode), chunkCount);
            this.nodesPopulated = true;
        }
        values = values ?? new Array(length);
        const itemsPerChunk = this.type.itemsPerChunk;
        for (let i = 0; i < length; i++) {
            values[i] = this.type.elementType.tree_getFromPackedNode(this.nodes[Math.floor(i / itemsPerChunk)], i);
        }
        return values;
    }
    /**
     * Returns a new ProgressiveListBasicTreeViewDU instance with the values from 0 to `index`.
     * To achieve it, rebinds the underlying tree zero-ing all nodes right of `chunkIndex`.
     * Also set all value right of `index` in the same chunk to 0.
     */
    sliceTo(index) {
        if (index < 0) {
            throw new Error(`Does not support sliceTo() with negative index ${index}`);
        }
        const length = this.length;
        if (index >= length - 1) {
            return this;
        }
        const chunksNode = this.type.tree_getChunksNode(this._rootNode);
        const chunkIndex = Math.floor(index / this.type.itemsPerChunk);
        const nodePrev = getNode(this._rootNode, chunkGindexFromListRoot(chunkIndex));
        const nodeChanged = LeafNode.fromZero();
        for (let i = chunkIndex * this.type.itemsPerChunk; i <= index; i++) {
            const prevValue = this.type.elementType.tree_getFromPackedNode(nodePrev, i);
            this.type.elementType.tree_setToPackedNode(nodeChanged, i, prevValue);
        }
        const chunkCount = Math.ceil((index + 1) / this.type.itemsPerChunk);
        const nodes = getNodesAtProgressiveDepth(chunksNode, chunkCount);
        nodes[chunkIndex] = nodeChanged;
        const newChunksNode = progressiveSubtreeFillToContents(nodes);
        const newLength = index + 1;
        const newRootNode = this.type.tree_setChunksNode(this._rootNode, newChunksNode, newLength);
        return this.type.getViewDU(newRootNode);
    }
    /**
     * Returns a new ProgressiveListBasicTreeViewDU instance with the values from `index` to the end of list.
     */
    sliceFrom(index) {
        return this.type.toViewDU(this.getAll().slice(index));
    }
    clearCache() {
        this.nodes = [];
        this.nodesPopulated = false;
    }
}
class ProgressiveListCompositeTreeView extends TreeView {
    type;
    tree;
    constructor(type, tree) {
        super();
        this.type = type;
        this.tree = tree;
    }
    get length() {
        return this.type.tree_getLength(this.tree.rootNode);
    }
    get node() {
        return this.tree.rootNode;
    }
    get(index) {
        const subtree = this.tree.getSubtree(chunkGindexFromListRoot(index));
        return this.type.elementType.getView(subtree);
    }
    set(index, view) {
        const length = this.length;
        if (index >= length) {
            throw Error(`Error setting index over length ${index} > ${length}`);
        }
        this.tree.setNode(chunkGindexFromListRoot(index), this.type.elementType.commitView(view));
    }
    getAllReadonlyValues(values) {
        const length = this.length;
        if (values && values.length !== length) {
            throw Error(`Expected ${length} values, got ${values.length}`);
        }
        const chunksNode = this.type.tree_getChunksNode(this.node);
        const nodes = getNodesAtProgressiveDepth(chunksNode, length);
        values = values ?? new Array(length);
        for (let i = 0; i < length; i++) {
            values[i] = this.type.elementType.tree_toValue(nodes[i]);
        }
        return values;
    }
}
class ProgressiveListCompositeTreeViewDU extends TreeViewDU {
    type;
    _rootNode;
    nodes = [];
    caches = [];
    viewsChanged = new Map();
    nodesPopulated = false;
    constructor(type, _rootNode, cache) {
        super();
        this.type = type;
        this._rootNode = _rootNode;
        if (cache) {
            this.nodes = cache.nodes ?? [];
            this.caches = cache.caches;
            this.nodesPopulated = cache.nodesPopulated ?? false;
        }
    }
    get length() {
        return this.type.tree_getLength(this._rootNode);
    }
    get node() {
        return this._rootNode;
    }
    get cache() {
        return { nodes: this.nodes, caches: this.caches, nodesPopulated: this.nodesPopulated };
    }
    commit(hcOffset = 0, hcByLevel = null) {
        for (const [index, view] of this.viewsChanged) {
            const gindex = chunkGindexFromListRoot(index);
            this._rootNode = setNode(this._rootNode, gindex, this.type.elementType.commitViewDU(view));
            this.caches[index] = this.type.elementType.cacheOfViewDU(view);
            this.nodes[index] = getNode(this._rootNode, gindex);
        }
        this.viewsChanged.clear();
        if (hcByLevel !== null && this._rootNode.h0 === null) {
            getHashComputations(this._rootNode, hcOffset, hcByLevel);
        }
    }
    get(index) {
        const length = this.length;
        if (index >= length) {
            throw Error(`Error getting index over length ${index} >= ${length}`);
        }
        const changed = this.viewsChanged.get(index);
        if (changed) {
            return changed;
        }
        let node = this.nodes[index];
        if (node === undefined) {
            node = getNode(this._rootNode, chunkGindexFromListRoot(index));
            this.nodes[index] = node;
        }
        const view = this.type.elementType.getViewDU(node, this.caches[index]);
        if (this.type.elementType.isViewMutable) {
            this.viewsChanged.set(index, view);
        }
        return view;
    }
    /**
     * Get element at `index`. Returns a view of the Composite element type.
     * DOES NOT PROPAGATE CHANGES: use only for reads and to skip parent references.
     */
    getReadonly(index) {
        const length = this.length;
        if (index >= length) {
            throw Error(`Error getting index over length ${index} >= ${length}`);
        }
        const changed = this.viewsChanged.get(index);
        if (changed) {
            return changed;
        }
        let node = this.nodes[index];
        if (node === undefined) {
            node = getNode(this._rootNode, chunkGindexFromListRoot(index));
            this.nodes[index] = node;
        }
        return this.type.elementType.getViewDU(node, this.caches[index]);
    }
    set(index, view) {
        const length = this.length;
        if (index >= length) {
            throw Error(`Error setting index over length ${index} > ${length}`);
        }
        this.viewsChanged.set(index, view);
    }
    push(view) {
        this.commit();
        const length = this.length;
        if (length >= this.type.limit) {
            throw Error("Error pushing over limit");
        }
        const node = this.type.elementType.commitViewDU(view);
        const chunksNode = appendProgressiveChunk(this.type.tree_getChunksNode(this._rootNode), length, node);
        this._rootNode = this.type.tree_setChunksNode(this._rootNode, chunksNode, length + 1);
        if (this.nodesPopulated) {
            this.nodes[length] = node;
        }
        this.caches[length] = this.type.elementType.cacheOfViewDU(view);
        if (this.type.elementType.isViewMutable) {
            this.viewsChanged.set(length, view);
        }
    }
    /**
     * Returns all elements at every index, if an index is modified it will return the modified view.
     * No need to commit() before calling this function.
     */
    getAllReadonly(views) {
        const length = this.length;
        if (views && views.length !== length) {
            throw Error(`Expected ${length} views, got ${views.length}`);
        }
        this.populateAllOldNodes();
        views = views ?? new Array(length);
        for (let i = 0; i < length; i++) {
            views[i] = this.getReadonly(i);
        }
        return views;
    }
    /**
     * Apply `fn` to each ViewDU in the array.
     * Similar to getAllReadOnly(), no need to commit() before calling this function.
     * if an item is modified it will return the modified view.
     */
    forEach(fn) {
        this.populateAllOldNodes();
        for (let i = 0; i < this.length; i++) {
            fn(this.getReadonly(i), i);
        }
    }
    /**
     * WARNING: Returns all commited changes, if there are any pending changes commit them beforehand
     * @param values optional output parameter, if is provided it must be an array of the same length as this array
     */
    getAllReadonlyValues(values) {
        const length = this.length;
        if (values && values.length !== length) {
            throw Error(`Expected ${length} values, got ${values.length}`);
        }
        this.populateAllNodes();
        values = values ?? new Array(length);
        for (let i = 0; i < length; i++) {
            values[i] = this.type.elementType.tree_toValue(this.nodes[i]);
        }
        return values;
    }
    /**
     * Apply `fn` to each value in the array.
     */
    forEachValue(fn) {
        this.populateAllNodes();
        for (let i = 0; i < this.length; i++) {
            fn(this.type.elementType.tree_toValue(this.nodes[i]), i);
        }
    }
    /**
     * Get by range of indexes. Returns an array of views of the Composite element type.
     * This is similar to getAllReadonly() where we dont have to commit() before calling this function.
     */
    getReadonlyByRange(startIndex, count) {
        if (startIndex < 0) {
            throw Error(`Error getting by range, startIndex < 0: ${startIndex}`);
        }
        if (count <= 0) {
            throw Error(`Error getting by range, count <= 0: ${count}`);
        }
        const length = this.length;
        if (startIndex >= length) {
            throw Error(`Error getting by range, startIndex >= length: ${startIndex} >= ${length}`);
        }
        count = Math.min(count, length - startIndex);
        const result = new Array(count);
        for (let i = 0; i < count; i++) {
            result[i] = this.getReadonly(startIndex + i);
        }
        return result;
    }
    /**
     * Returns a new ProgressiveListCompositeTreeViewDU instance with the values from 0 to `index`.
     * `index` is inclusive.
     */
    sliceTo(index) {
        this.commit();
        const rootNode = this._rootNode;
        const length = this.length;
        if (index >= length - 1) {
            return this;
        }
        const newLength = Math.max(index + 1, 0);
        const chunksNode = this.type.tree_getChunksNode(rootNode);
        const nodes = getNodesAtProgressiveDepth(chunksNode, newLength);
        const newChunksNode = progressiveSubtreeFillToContents(nodes);
        const newRootNode = this.type.tree_setChunksNode(rootNode, newChunksNode, newLength);
        return this.rootNodeToViewDU(newRootNode);
    }
    /**
     * Returns a new ProgressiveListCompositeTreeViewDU instance with the values from `index` to the end of list.
     */
    sliceFrom(index) {
        this.commit();
        this.populateAllNodes();
        if (index < 0) {
            index += this.nodes.length;
        }
        if (index <= 0) {
            return this;
        }
        const nodes = index >= this.nodes.length ? [] : this.nodes.slice(index);
        const newChunksNode = progressiveSubtreeFillToContents(nodes);
        const newRootNode = this.type.tree_setChunksNode(this._rootNode, newChunksNode, nodes.length);
        return this.rootNodeToViewDU(newRootNode);
    }
    clearCache() {
        this.nodes = [];
        this.caches = [];
        this.nodesPopulated = false;
        this.viewsChanged.clear();
    }
    populateAllNodes() {
        if (this.viewsChanged.size > 0) {
            throw Error("Must commit changes before reading all nodes");
        }
        if (!this.nodesPopulated) {
            const chunksNode = this.type.tree_getChunksNode(this._rootNode);
            this.nodes = getNodesAtProgressiveDepth(chunksNode, this.length);
            this.nodesPopulated = true;
        }
    }
    populateAllOldNodes() {
        if (!this.nodesPopulated) {
            const chunksNode = this.type.tree_getChunksNode(this._rootNode);
            this.nodes = getNodesAtProgressiveDepth(chunksNode, this.length);
            this.nodesPopulated = true;
        }
    }
    rootNodeToViewDU(rootNode) {
        return this.type.getViewDU(rootNode);
    }
}
function chunkGindexFromListRoot(chunkIndex) {
    return gindex_concatGindices([progressiveList_CHUNKS_GINDEX, progressiveChunkGindex(chunkIndex)]);
}
function appendProgressiveChunk(chunksNode, chunkIndex, chunkNode) {
    const { subtreeIndex, subtreeStart } = progressiveSubtreeIndexAndStart(chunkIndex);
    if (chunkIndex !== subtreeStart) {
        return setNode(chunksNode, progressiveChunkGindex(chunkIndex), chunkNode);
    }
    const subtreeNode = subtreeFillToContents([chunkNode], progressiveSubtreeDepth(subtreeIndex));
    const subtreeBranch = new node_BranchNode(subtreeNode, zeroNode_zeroNode(0));
    if (subtreeIndex === 0) {
        return subtreeBranch;
    }
    return setNode(chunksNode, progressiveSubtreeBranchGindex(subtreeIndex), subtreeBranch);
}
function progressiveSubtreeIndexAndStart(chunkIndex) {
    let subtreeIndex = 0;
    let subtreeStart = 0;
    let subtreeLength = 1;
    while (chunkIndex >= subtreeStart + subtreeLength) {
        subtreeStart += subtreeLength;
        subtreeLength *= 4;
        subtreeIndex++;
    }
    return { subtreeIndex, subtreeStart };
}
function progressiveSubtreeBranchGindex(subtreeIndex) {
    return gindex_concatGindices(Array.from({ length: subtreeIndex }, () => BigInt(3)));
}
function readFixedLengthProgressiveListComposite(elementFixedSize, start, end, arrayProps) {
    const size = end - start;
    if (elementFixedSize === 0) {
        throw Error("element fixed length is 0");
    }
    if (size % elementFixedSize !== 0) {
        throw Error(`size ${size} is not multiple of element fixedSize ${elementFixedSize}`);
    }
    const length = size / elementFixedSize;
    assertValidArrayLength(length, arrayProps);
    return length;
}
function readOffsetsProgressiveListComposite(data, start, end, arrayProps) {
    const offsets = readVariableOffsetsProgressiveList(data, start, end - start);
    assertValidArrayLength(offsets.length, arrayProps);
    return offsets;
}
function readVariableOffsetsProgressiveList(data, start, size) {
    if (size === 0) {
        return new Uint32Array(0);
    }
    if (size < 4) {
        throw Error(`Variable length list data is too short ${size}`);
    }
    const firstOffset = data.getUint32(start, true);
    if (firstOffset % 4 !== 0) {
        throw Error(`First offset must be a multiple of 4, got ${firstOffset}`);
    }
    if (firstOffset > size) {
        throw Error(`First offset out of bounds ${firstOffset} > ${size}`);
    }
    const length = firstOffset / 4;
    if (length === 0) {
        throw Error("Variable length list first offset must be greater than zero");
    }
    const offsets = new Uint32Array(length);
    offsets[0] = firstOffset;
    for (let i = 1; i < length; i++) {
        const offset = data.getUint32(start + i * 4, true);
        if (offset < offsets[i - 1]) {
            throw Error(`Offsets must be increasing ${offset} < ${offsets[i - 1]}`);
        }
        if (offset > size) {
            throw Error(`Offset out of bounds ${offset} > ${size}`);
        }
        offsets[i] = offset;
    }
    return offsets;
}
//# sourceMappingURL=progressiveList.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/value/serializedList.js
/**
 * Immutable list of byte strings stored as its canonical SSZ serialization, i.e. a `List[ByteList[N], LIMIT]` or a
 * `ProgressiveList[ProgressiveByteList]`
 * kept as a single `Uint8Array` instead of one `Uint8Array` per element.
 *
 * ```
 * bytes:   [offset 0] [offset 1] ... [offset n-1] [element 0] [element 1] ... [element n-1]
 * offsets: [offset 0, offset 1, ..., offset n-1, bytes.length]
 * ```
 *
 * Elements are returned as subarrays of `bytes` without copying. Consumers MUST NOT mutate `bytes` or any returned
 * element, same contract as `ByteListType` / `ProgressiveByteListType` values.
 *
 * Note: `structuredClone()` and `postMessage()` drop the class prototype, send `bytes` instead and deserialize again.
 */
class SerializedList {
    bytes;
    offsets;
    /**
     * INTERNAL: `bytes` must be a canonical SSZ serialization and `offsets` its validated element offsets plus a trailing
     * `bytes.length` entry. Use `SerializedList.fromArray()` or deserialize with an SSZ type instead.
     */
    constructor(
    /** Canonical SSZ serialization of the list */
    bytes, 
    /**
     * Start of each element relative to `bytes`, plus a last entry equal to `bytes.length`, so length is n + 1.
     * The extra entry lets element `i` always be `[offsets[i], offsets[i + 1])`, including the last one, same layout
     * as readVariableOffsetsArrayComposite(). We need it on every get(), getSize() and hash, not only once. A
     * `Float64Array` when `bytes` is 2^32 bytes or larger, so the last entry doesn't wrap.
     */
    offsets) {
        this.bytes = bytes;
        this.offsets = offsets;
    }
    static empty() {
        return new SerializedList(new Uint8Array(0), new Uint32Array(1));
    }
    /** Builds the canonical serialization of `items` with one allocation for `bytes` and one for `offsets` */
    static fromArray(items) {
        const length = items.length;
        let size = length * 4;
        for (let i = 0; i < length; i++) {
            size += items[i].length;
        }
        const bytes = new Uint8Array(size);
        const dataView = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
        // n + 1 entries, the last one is the end of the last element, see `offsets`
        const offsets = new Uint32Array(length + 1);
        let offset = length * 4;
        for (let i = 0; i < length; i++) {
            offsets[i] = offset;
            dataView.setUint32(i * 4, offset, true);
            bytes.set(items[i], offset);
            offset += items[i].length;
        }
        offsets[length] = offset;
        return new SerializedList(bytes, offsets);
    }
    /** Returns a deep copy, `bytes` and `offsets` of the result don't share memory with this instance */
    clone() {
        // Buffer.prototype.slice does not copy memory, Enforce Uint8Array usage https://github.com/nodejs/node/issues/28087
        return new SerializedList(Uint8Array.prototype.slice.call(this.bytes, 0), this.offsets.slice());
    }
    /** Number of elements */
    get length() {
        return this.offsets.length - 1;
    }
    /** Returns element at `index` as a subarray of `bytes`, no copy */
    get(index) {
        this.assertValidIndex(index);
        return this.bytes.subarray(this.offsets[index], this.offsets[index + 1]);
    }
    /** Returns the byte length of element at `index` without allocating */
    getSize(index) {
        this.assertValidIndex(index);
        return this.offsets[index + 1] - this.offsets[index];
    }
    *[Symbol.iterator]() {
        const length = this.length;
        for (let i = 0; i < length; i++) {
            yield this.bytes.subarray(this.offsets[i], this.offsets[i + 1]);
        }
    }
    /** Returns all elements as subarrays of `bytes`, allocates one Uint8Array per element */
    toArray() {
        const length = this.length;
        const items = new Array(length);
        for (let i = 0; i < length; i++) {
            items[i] = this.bytes.subarray(this.offsets[i], this.offsets[i + 1]);
        }
        return items;
    }
    assertValidIndex(index) {
        if (!Number.isInteger(index) || index < 0 || index >= this.length) {
            throw new RangeError(`Index ${index} out of range, length ${this.length}`);
        }
    }
}
//# sourceMappingURL=serializedList.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/type/serializedList.js












/**
 * Same SSZ type as `inner` (a list of ByteList or ProgressiveByteList) but its value is a `SerializedList`: the canonical serialization in a
 * single Uint8Array plus element offsets, instead of one Uint8Array per element. Deserializing a list of many tiny
 * elements then allocates 2 objects instead of one per element.
 *
 * Serialization, merkleization, JSON and proofs are identical to `inner`. Tree-backed views are the views of `inner`,
 * only the value representation changes.
 */
class SerializedListBaseType extends CompositeType {
    elementType;
    inner;
    typeName;
    depth;
    maxChunkCount;
    fixedSize = null;
    minSize;
    maxSize;
    isList = true;
    isViewMutable = true;
    limit;
    mixInLengthBlockBytes = new Uint8Array(64);
    mixInLengthBuffer = Buffer.from(this.mixInLengthBlockBytes.buffer, this.mixInLengthBlockBytes.byteOffset, this.mixInLengthBlockBytes.byteLength);
    constructor(elementType, 
    /** Equivalent list type with `Uint8Array[]` values, used for tree operations and views */
    inner, cachePermanentRootStruct) {
        super(cachePermanentRootStruct);
        this.elementType = elementType;
        this.inner = inner;
        if (!(elementType instanceof ByteListType || elementType instanceof ProgressiveByteListType)) {
            throw Error("elementType must be ByteListType or ProgressiveByteListType");
        }
        this.typeName = inner.typeName;
        this.depth = inner.depth;
        this.maxChunkCount = inner.maxChunkCount;
        this.minSize = inner.minSize;
        this.maxSize = inner.maxSize;
        this.limit = inner.limit;
    }
    defaultValue() {
        return SerializedList.empty();
    }
    // Views: same as the inner type
    getView(tree) {
        return this.inner.getView(tree);
    }
    getViewDU(node, cache) {
        return this.inner.getViewDU(node, cache);
    }
    commitView(view) {
        return this.inner.commitView(view);
    }
    commitViewDU(view, hcOffset = 0, hcByLevel = null) {
        return this.inner.commitViewDU(view, hcOffset, hcByLevel);
    }
    cacheOfViewDU(view) {
        return this.inner.cacheOfViewDU(view);
    }
    createFromProof(proof, root) {
        return this.inner.createFromProof(proof, root);
    }
    // Serialization + deserialization
    value_serializedSize(value) {
        return value.bytes.length;
    }
    value_serializeToBytes(output, offset, value) {
        output.uint8Array.set(value.bytes, offset);
        return offset + value.bytes.length;
    }
    value_deserializeFromBytes(data, start, end, reuseBytes) {
        // Same offsets validation as value_deserializeFromBytesArrayComposite(), used by both inner types for values
        const offsets = readVariableOffsetsArrayComposite(data.dataView, start, end - start);
        const length = offsets.length - 1;
        assertValidArrayLength(length, this);
        // Same validation as elementType.value_deserializeFromBytes() for each element
        for (let i = 0; i < length; i++) {
            this.elementType.assertValidByteLength(offsets[i + 1] - offsets[i]);
        }
        return new SerializedList(slice(data.uint8Array, start, end, reuseBytes), offsets);
    }
    tree_serializedSize(node) {
        return this.inner.tree_serializedSize(node);
    }
    tree_serializeToBytes(output, offset, node) {
        return this.inner.tree_serializeToBytes(output, offset, node);
    }
    tree_deserializeFromBytes(data, start, end) {
        return this.inner.tree_deserializeFromBytes(data, start, end);
    }
    value_toTree(value) {
        const { bytes } = value;
        const dataView = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
        return this.inner.tree_deserializeFromBytes({ uint8Array: bytes, dataView }, 0, bytes.length);
    }
    tree_toValue(node) {
        const uint8Array = new Uint8Array(this.inner.tree_serializedSize(node));
        const dataView = new DataView(uint8Array.buffer, uint8Array.byteOffset, uint8Array.byteLength);
        this.inner.tree_serializeToBytes({ uint8Array, dataView }, 0, node);
        return this.value_deserializeFromBytes({ uint8Array, dataView }, 0, uint8Array.length, true);
    }
    tree_getLength(node) {
        return getLengthFromRootNode(node);
    }
    // Merkleization
    hashTreeRootInto(value, output, offset, safeCache = false) {
        if (this.cachePermanentRootStruct) {
            const cachedRoot = value[symbolCachedPermanentRoot];
            if (cachedRoot) {
                output.set(cachedRoot, offset);
                return;
            }
        }
        this.merkleizeElements(value, this.mixInLengthBlockBytes);
        // mixInLength
        this.mixInLengthBuffer.writeUIntLE(value.length, 32, 6);
        // one for hashTreeRoot(value), one for length
        merkleizeBlocksBytes(this.mixInLengthBlockBytes, 2, output, offset);
        if (this.cachePermanentRootStruct) {
            cacheRoot(value, output, offset, safeCache);
        }
    }
    /** Write hashTreeRoot of element `index` of `value` into `output[offset, offset + 32)` without allocating it */
    hashElementInto(value, index, output, offset) {
        this.elementType.hashTreeRootFromBytesInto(value.bytes, value.offsets[index], value.offsets[index + 1], output, offset);
    }
    getBlocksBytes() {
        // we merkleize elements with merkleizeElements() instead
        throw Error("getBlockBytes should not be called for SerializedListType");
    }
    // Proofs: same as the inner type
    getPropertyGindex(prop) {
        return this.inner.getPropertyGindex(prop);
    }
    getPropertyType(prop) {
        return this.inner.getPropertyType(prop);
    }
    getIndexProperty(index) {
        return this.inner.getIndexProperty(index);
    }
    tree_getLeafGindices(rootGindex, rootNode) {
        return this.inner.tree_getLeafGindices(rootGindex, rootNode);
    }
    tree_fromProofNode(node) {
        return this.inner.tree_fromProofNode(node);
    }
    // JSON: same format as the inner type, an array of hex strings
    fromJson(json) {
        return SerializedList.fromArray(value_fromJsonArray(this.elementType, json, this));
    }
    toJson(value) {
        const length = value.length;
        const json = new Array(length);
        for (let i = 0; i < length; i++) {
            json[i] = this.elementType.toJson(value.get(i));
        }
        return json;
    }
    clone(value) {
        return value.clone();
    }
    equals(a, b) {
        // bytes are always canonical, offsets are derived from them
        return byteArrayEquals(a.bytes, b.bytes);
    }
}
/**
 * `List[ByteList[N], LIMIT]` (or of ProgressiveByteList) with a `SerializedList` value, equivalent to
 * `ListCompositeType(elementType, LIMIT)`.
 * @see SerializedListBaseType
 */
class SerializedListType extends SerializedListBaseType {
    blockArray = [];
    constructor(elementType, limit, opts) {
        super(elementType, new ListCompositeType(elementType, limit, { typeName: opts?.typeName }), opts?.cachePermanentRootStruct);
    }
    merkleizeElements(value, output) {
        const length = value.length;
        // 2 element roots per block
        const blockLimit = Math.ceil(length / 2);
        // use merkleizeBlockArray() instead of merkleizeBlocksBytes() to avoid big memory allocation
        // reallocate this.blockArray if needed
        if (blockLimit > this.blockArray.length) {
            const blockDiff = blockLimit - this.blockArray.length;
            const newBlocksBytes = new Uint8Array(blockDiff * 64);
            for (let i = 0; i < blockDiff; i++) {
                this.blockArray.push(newBlocksBytes.subarray(i * 64, (i + 1) * 64));
            }
        }
        for (let i = 0; i < length; i++) {
            this.hashElementInto(value, i, this.blockArray[Math.floor(i / 2)], i % 2 === 0 ? 0 : 32);
        }
        // zero out the last block if needed
        if (length % 2 === 1) {
            this.blockArray[blockLimit - 1].fill(0, 32);
        }
        merkleizeBlockArray(this.blockArray, blockLimit, this.maxChunkCount, output, 0);
    }
}
/**
 * `ProgressiveList[ProgressiveByteList]` with a `SerializedList` value, equivalent to
 * `ProgressiveListCompositeType(elementType, opts)`.
 * @see SerializedListBaseType
 */
class ProgressiveSerializedListType extends SerializedListBaseType {
    constructor(elementType, opts) {
        super(elementType, new ProgressiveListCompositeType(elementType, { typeName: opts?.typeName, limit: opts?.limit }), opts?.cachePermanentRootStruct);
    }
    merkleizeElements(value, output) {
        const length = value.length;
        const blockBytesLen = Math.ceil(length / 2) * 64;
        if (blockBytesLen > this.blocksBuffer.length) {
            this.blocksBuffer = new Uint8Array(blockBytesLen);
        }
        const blockBytes = this.blocksBuffer.subarray(0, blockBytesLen);
        for (let i = 0; i < length; i++) {
            this.hashElementInto(value, i, blockBytes, i * 32);
        }
        if (length % 2 === 1) {
            blockBytes.fill(0, length * 32, length * 32 + 32);
        }
        merkleizeProgressiveBytes(blockBytes, length, output, 0);
    }
}
//# sourceMappingURL=serializedList.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/type/uint.js



const MAX_SAFE_INTEGER_BN = BigInt(Number.MAX_SAFE_INTEGER);
const BIGINT_2_POW_64 = BigInt(2) ** BigInt(64);
const BIGINT_2_POW_128 = BigInt(2) ** BigInt(128);
const BIGINT_2_POW_192 = BigInt(2) ** BigInt(192);
// const BIGINT_64_MAX = BigInt("0xffffffffffffffff");
const uint_NUMBER_2_POW_32 = 2 ** 32;
const uint_NUMBER_32_MAX = 0xffffffff;
/** Max high 32 bits of a uint64 that keeps the value <= Number.MAX_SAFE_INTEGER */
const NUMBER_SAFE_HIGH_MAX = 0x1fffff;
const uintNumberByteLens = (/* unused pure expression or super */ null && ([1, 2, 4, 8]));
const uintBigintByteLens = (/* unused pure expression or super */ null && ([1, 2, 4, 8, 16, 32]));
/**
 * Uint: N-bit unsigned integer (where N in [8, 16, 32, 64, 128, 256])
 * - Notation: uintN
 *
 * UintNumber is represented as the Javascript primitive value 'Number'.
 *
 * The Number type is a double-precision 64-bit binary format IEEE 754 value (numbers between -(2^53 − 1) and
 * 2^53 − 1). It also has the symbolic value: +Infinity.
 *
 * As of 2021 performance of 'Number' is extremely faster than 'BigInt'. Some values are spec'ed as Uint64 but
 * practically they will never exceed 53 bits, such as any unit time or simple counters. This type is an optimization
 * for these cases, as UintNumber64 can represent any value between 0 and 2^53−1 as well as the max value 2^64-1.
 * Deserializing any other value throws, since it can't be represented exactly as a Number. Packed arrays
 * deserialized to a tree are not checked per element, they keep the original bytes so their root stays exact.
 */
class UintNumberType extends BasicType {
    byteLength;
    typeName;
    itemsPerChunk;
    fixedSize;
    minSize;
    maxSize;
    maxDecimalStr;
    maxJsonValue;
    clipInfinity;
    setBitwiseOR;
    constructor(byteLength, opts) {
        super();
        this.byteLength = byteLength;
        if (byteLength > 8) {
            throw Error("UintNumber byteLength limit is 8");
        }
        if (Math.log2(byteLength) % 1 !== 0) {
            throw Error("byteLength must be a power of 2");
        }
        this.typeName = opts?.typeName ?? `uint${byteLength * 8}`;
        if (opts?.clipInfinity)
            this.typeName += "Inf";
        if (opts?.setBitwiseOR)
            this.typeName += "OR";
        this.itemsPerChunk = 32 / this.byteLength;
        this.fixedSize = byteLength;
        this.minSize = byteLength;
        this.maxSize = byteLength;
        this.maxDecimalStr = (BigInt(2) ** BigInt(this.byteLength * 8) - BigInt(1)).toString(10);
        // uint64 is capped at MAX_SAFE_INTEGER to prevent decimal precision errors downstream
        this.maxJsonValue = byteLength === 8 ? Number.MAX_SAFE_INTEGER : 2 ** (byteLength * 8) - 1;
        this.clipInfinity = opts?.clipInfinity === true;
        this.setBitwiseOR = opts?.setBitwiseOR === true;
    }
    static named(byteLength, opts) {
        return new (namedClass(UintNumberType, opts.typeName))(byteLength, opts);
    }
    defaultValue() {
        return 0;
    }
    // Serialization + deserialization
    value_serializeToBytes({ dataView }, offset, value) {
        switch (this.byteLength) {
            case 1:
                dataView.setInt8(offset, value);
                break;
            case 2:
                dataView.setUint16(offset, value, true);
                break;
            case 4:
                dataView.setUint32(offset, value, true);
                break;
            case 8:
                if (value === Infinity) {
                    // TODO: Benchmark if it's faster to set BIGINT_64_MAX once
                    dataView.setUint32(offset, 0xffffffff);
                    dataView.setUint32(offset + 4, 0xffffffff);
                }
                else {
                    dataView.setUint32(offset, value & 0xffffffff, true);
                    dataView.setUint32(offset + 4, (value / uint_NUMBER_2_POW_32) & 0xffffffff, true);
                }
                break;
        }
        return offset + this.byteLength;
    }
    value_deserializeFromBytes({ dataView }, start, end) {
        this.assertValidSize(end - start);
        switch (this.byteLength) {
            case 1:
                return dataView.getUint8(start);
            case 2:
                return dataView.getUint16(start, true);
            case 4:
                return dataView.getUint32(start, true);
            case 8: {
                const a = dataView.getUint32(start, true);
                const b = dataView.getUint32(start + 4, true);
                if (b > NUMBER_SAFE_HIGH_MAX) {
                    if (b === uint_NUMBER_32_MAX && a === uint_NUMBER_32_MAX && this.clipInfinity) {
                        return Infinity;
                    }
                    // Throw to prevent decimal precision errors downstream
                    throw Error("Invalid serialized number > MAX_SAFE_INTEGER");
                }
                return b * uint_NUMBER_2_POW_32 + a;
            }
        }
    }
    value_toTree(value) {
        const node = LeafNode.fromZero();
        node.setUint(this.byteLength, 0, value, this.clipInfinity);
        return node;
    }
    tree_serializeToBytes(output, offset, node) {
        const value = node.getUint(this.byteLength, 0, this.clipInfinity);
        this.value_serializeToBytes(output, offset, value);
        return offset + this.byteLength;
    }
    tree_deserializeFromBytes(data, start, end) {
        this.assertValidSize(end - start);
        const value = this.value_deserializeFromBytes(data, start, end);
        const node = LeafNode.fromZero();
        node.setUint(this.byteLength, 0, value, this.clipInfinity);
        return node;
    }
    // Fast Tree access
    tree_getFromNode(leafNode) {
        return leafNode.getUint(this.byteLength, 0, this.clipInfinity);
    }
    tree_setToNode(leafNode, value) {
        this.tree_setToPackedNode(leafNode, 0, value);
    }
    tree_getFromPackedNode(leafNode, index) {
        const offsetBytes = this.byteLength * (index % this.itemsPerChunk);
        return leafNode.getUint(this.byteLength, offsetBytes, this.clipInfinity);
    }
    tree_setToPackedNode(leafNode, index, value) {
        const offsetBytes = this.byteLength * (index % this.itemsPerChunk);
        // TODO: Benchmark the cost of this if, and consider using a different class
        if (this.setBitwiseOR) {
            leafNode.bitwiseOrUint(this.byteLength, offsetBytes, value);
        }
        else {
            leafNode.setUint(this.byteLength, offsetBytes, value, this.clipInfinity);
        }
    }
    // JSON
    fromJson(json) {
        if (typeof json === "number") {
            if (this.clipInfinity && json === Infinity) {
                return Infinity;
            }
            return this.assertJsonValueInRange(json);
        }
        if (typeof json === "string") {
            if (this.clipInfinity && json === this.maxDecimalStr) {
                // Allow to handle max possible number
                return Infinity;
            }
            const num = Number.parseInt(json, 10);
            if (Number.isNaN(num))
                throw Error("JSON invalid number isNaN");
            if (num > Number.MAX_SAFE_INTEGER) {
                // Throw to prevent decimal precision errors downstream
                throw Error("JSON invalid number > MAX_SAFE_INTEGER");
            }
            return this.assertJsonValueInRange(num);
        }
        if (typeof json === "bigint") {
            if (json > MAX_SAFE_INTEGER_BN) {
                // Throw to prevent decimal precision errors downstream
                throw Error("JSON invalid number > MAX_SAFE_INTEGER_BN");
            }
            return this.assertJsonValueInRange(Number(json));
        }
        throw Error(`JSON invalid type ${typeof json} expected number`);
    }
    assertJsonValueInRange(num) {
        if (!Number.isInteger(num) || num < 0 || num > this.maxJsonValue) {
            throw Error(`JSON invalid ${this.typeName} value ${num}`);
        }
        return num;
    }
    toJson(value) {
        if (value === Infinity) {
            return this.maxDecimalStr;
        }
        return value.toString(10);
    }
}
/**
 * Uint: N-bit unsigned integer (where N in [8, 16, 32, 64, 128, 256])
 * - Notation: uintN
 *
 * UintBigint is represented as the Javascript primitive value 'BigInt'.
 *
 * The BigInt type is a numeric primitive in JavaScript that can represent integers with arbitrary precision.
 * With BigInts, you can safely store and operate on large integers even beyond the safe integer limit for Numbers.
 *
 * As of 2021 performance of 'Number' is extremely faster than 'BigInt'. For Uint values under 53 bits use UintNumber.
 * For other values that may exceed 53 bits, use UintBigint.
 */
class UintBigintType extends BasicType {
    byteLength;
    typeName;
    // Immutable characteristics
    itemsPerChunk;
    fixedSize;
    minSize;
    maxSize;
    maxValue;
    constructor(byteLength, opts) {
        super();
        this.byteLength = byteLength;
        if (byteLength > 32) {
            throw Error("UintBigint byteLength limit is 32");
        }
        if (Math.log2(byteLength) % 1 !== 0) {
            throw Error("byteLength must be a power of 2");
        }
        this.typeName = opts?.typeName ?? `uintBigint${byteLength * 8}`;
        this.maxValue = BigInt(2) ** BigInt(byteLength * 8) - BigInt(1);
        this.byteLength = byteLength;
        this.itemsPerChunk = 32 / this.byteLength;
        this.fixedSize = byteLength;
        this.minSize = byteLength;
        this.maxSize = byteLength;
    }
    static named(byteLength, opts) {
        return new (namedClass(UintBigintType, opts.typeName))(byteLength, opts);
    }
    defaultValue() {
        return BigInt(0);
    }
    // Serialization + deserialization
    value_serializeToBytes({ dataView }, offset, value) {
        switch (this.byteLength) {
            case 1:
                dataView.setInt8(offset, Number(value));
                break;
            case 2:
                dataView.setUint16(offset, Number(value), true);
                break;
            case 4:
                dataView.setUint32(offset, Number(value), true);
                break;
            case 8:
                dataView.setBigUint64(offset, value, true);
                break;
            default: {
                for (let i = 0; i < this.byteLength; i += 8) {
                    if (i > 0)
                        value = value / BIGINT_2_POW_64;
                    const lo = BigInt.asUintN(64, value);
                    dataView.setBigUint64(offset + i, lo, true);
                }
            }
        }
        return offset + this.byteLength;
    }
    value_deserializeFromBytes({ dataView }, start, end) {
        const size = end - start;
        if (size !== this.byteLength) {
            throw Error(`Invalid size ${size} expected ${this.byteLength}`);
        }
        // Note: pre-assigning the right function at the constructor to avoid this switch is not faster
        switch (this.byteLength) {
            case 1:
                return BigInt(dataView.getUint8(start));
            case 2:
                return BigInt(dataView.getUint16(start, true));
            case 4:
                return BigInt(dataView.getUint32(start, true));
            case 8:
                return dataView.getBigUint64(start, true);
            case 16: {
                const a = dataView.getBigUint64(start, true);
                const b = dataView.getBigUint64(start + 8, true);
                return b * BIGINT_2_POW_64 + a;
            }
            case 32: {
                const a = dataView.getBigUint64(start, true);
                const b = dataView.getBigUint64(start + 8, true);
                const c = dataView.getBigUint64(start + 16, true);
                const d = dataView.getBigUint64(start + 24, true);
                return d * BIGINT_2_POW_192 + c * BIGINT_2_POW_128 + b * BIGINT_2_POW_64 + a;
            }
        }
    }
    tree_serializeToBytes(output, offset, node) {
        const value = node.getUintBigint(this.byteLength, 0);
        this.value_serializeToBytes(output, offset, value);
        return offset + this.byteLength;
    }
    tree_deserializeFromBytes(data, start, end) {
        const size = end - start;
        if (size !== this.byteLength) {
            throw Error(`Invalid size ${size} expected ${this.byteLength}`);
        }
        const value = this.value_deserializeFromBytes(data, start, end);
        const node = LeafNode.fromZero();
        node.setUintBigint(this.byteLength, 0, value);
        return node;
    }
    // Fast Tree access
    tree_getFromNode(leafNode) {
        return leafNode.getUintBigint(this.byteLength, 0);
    }
    /** Mutates node to set value */
    tree_setToNode(leafNode, value) {
        this.tree_setToPackedNode(leafNode, 0, value);
    }
    /** EXAMPLE of `tree_getFromNode` */
    tree_getFromPackedNode(leafNode, index) {
        const offsetBytes = this.byteLength * (index % this.itemsPerChunk);
        return leafNode.getUintBigint(this.byteLength, offsetBytes);
    }
    /** Mutates node to set value */
    tree_setToPackedNode(leafNode, index, value) {
        const offsetBytes = this.byteLength * (index % this.itemsPerChunk);
        // TODO: Not-optimized, copy pasted from UintNumberType
        leafNode.setUintBigint(this.byteLength, offsetBytes, value);
    }
    // JSON
    fromJson(json) {
        let value;
        if (typeof json === "bigint")
            value = json;
        else if (typeof json === "string" || typeof json === "number")
            value = BigInt(json);
        else
            throw Error(`JSON invalid type ${typeof json} expected bigint`);
        if (value < BigInt(0) || value > this.maxValue) {
            throw Error(`JSON invalid ${this.typeName} value out of range`);
        }
        return value;
    }
    toJson(value) {
        return value.toString(10);
    }
}
//# sourceMappingURL=uint.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/type/vectorBasic.js






/**
 * Vector: Ordered fixed-length homogeneous collection, with N values
 *
 * Array of Basic type:
 * - Basic types are max 32 bytes long so multiple values may be packed in the same node.
 * - Basic types are never returned in a view wrapper, but their value representation
 */
class VectorBasicType extends ArrayType {
    elementType;
    length;
    typeName;
    itemsPerChunk;
    depth;
    chunkDepth;
    maxChunkCount;
    fixedSize;
    minSize;
    maxSize;
    isList = false;
    isViewMutable = true;
    defaultLen;
    constructor(elementType, length, opts) {
        super(elementType);
        this.elementType = elementType;
        this.length = length;
        if (!elementType.isBasic)
            throw Error("elementType must be basic");
        if (length === 0)
            throw Error("Vector length must be > 0");
        this.typeName = opts?.typeName ?? `Vector[${elementType.typeName}, ${length}]`;
        // TODO Check that itemsPerChunk is an integer
        this.itemsPerChunk = 32 / elementType.byteLength;
        this.maxChunkCount = Math.ceil((length * elementType.byteLength) / 32);
        this.chunkDepth = maxChunksToDepth(this.maxChunkCount);
        this.depth = this.chunkDepth;
        this.fixedSize = length * elementType.byteLength;
        this.minSize = this.fixedSize;
        this.maxSize = this.fixedSize;
        this.defaultLen = length;
        this.blocksBuffer = new Uint8Array(Math.ceil(this.maxChunkCount / 2) * 64);
    }
    static named(elementType, limit, opts) {
        return new (namedClass(VectorBasicType, opts.typeName))(elementType, limit, opts);
    }
    getView(tree) {
        return new ArrayBasicTreeView(this, tree);
    }
    toView(value) {
        return super.toView(value);
    }
    getViewDU(node, cache) {
        // cache type should be validated (if applicate) in the view
        // biome-ignore lint/suspicious/noExplicitAny: We explicity need to use `any` here
        return new ArrayBasicTreeViewDU(this, node, cache);
    }
    commitView(view) {
        return view.node;
    }
    commitViewDU(view, hcOffset = 0, hcByLevel = null) {
        view.commit(hcOffset, hcByLevel);
        return view.node;
    }
    cacheOfViewDU(view) {
        return view.cache;
    }
    toViewDU(value) {
        return super.toViewDU(value);
    }
    // Serialization + deserialization
    value_serializedSize() {
        return this.fixedSize;
    }
    value_serializeToBytes(output, offset, value) {
        return value_serializeToBytesArrayBasic(this.elementType, this.length, output, offset, value);
    }
    value_deserializeFromBytes(data, start, end) {
        return value_deserializeFromBytesArrayBasic(this.elementType, data, start, end, this);
    }
    tree_serializedSize() {
        return this.fixedSize;
    }
    tree_serializeToBytes(output, offset, node) {
        return tree_serializeToBytesArrayBasic(this.elementType, this.length, this.depth, output, offset, node);
    }
    tree_deserializeFromBytes(data, start, end) {
        return tree_deserializeFromBytesArrayBasic(this.elementType, this.depth, data, start, end, this);
    }
    // Helpers for TreeView
    tree_getLength() {
        return this.length;
    }
    tree_setLength() {
        // Vector's length is immutable, ignore this call
    }
    tree_getChunksNode(node) {
        return node;
    }
    tree_chunksNodeOffset() {
        return 0;
    }
    tree_setChunksNode(_rootNode, chunksNode) {
        return chunksNode;
    }
    // Merkleization
    getBlocksBytes(value) {
        const uint8Array = this.blocksBuffer.subarray(0, this.fixedSize);
        const dataView = new DataView(uint8Array.buffer, uint8Array.byteOffset, uint8Array.byteLength);
        value_serializeToBytesArrayBasic(this.elementType, this.length, { uint8Array, dataView }, 0, value);
        // remaining bytes from this.fixedSize to this.blocksBuffer.length must be zeroed
        return this.blocksBuffer;
    }
}
//# sourceMappingURL=vectorBasic.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/type/vectorComposite.js






/**
 * Vector: Ordered fixed-length homogeneous collection, with N values
 *
 * Array of Composite type:
 * - Composite types always take at least one chunk
 * - Composite types are always returned as views
 */
class VectorCompositeType extends ArrayType {
    elementType;
    length;
    typeName;
    itemsPerChunk = 1;
    depth;
    chunkDepth;
    maxChunkCount;
    fixedSize;
    minSize;
    maxSize;
    isList = false;
    isViewMutable = true;
    defaultLen;
    constructor(elementType, length, opts) {
        super(elementType);
        this.elementType = elementType;
        this.length = length;
        if (elementType.isBasic)
            throw Error("elementType must not be basic");
        if (length === 0)
            throw Error("Vector length must be > 0");
        this.typeName = opts?.typeName ?? `Vector[${elementType.typeName}, ${length}]`;
        this.maxChunkCount = length;
        this.chunkDepth = maxChunksToDepth(this.maxChunkCount);
        this.depth = this.chunkDepth;
        this.fixedSize = elementType.fixedSize === null ? null : length * elementType.fixedSize;
        this.minSize = minSizeArrayComposite(elementType, length);
        this.maxSize = maxSizeArrayComposite(elementType, length);
        this.defaultLen = length;
        this.blocksBuffer = new Uint8Array(Math.ceil(this.maxChunkCount / 2) * 64);
    }
    static named(elementType, limit, opts) {
        return new (namedClass(VectorCompositeType, opts.typeName))(elementType, limit, opts);
    }
    getView(tree) {
        return new ArrayCompositeTreeView(this, tree);
    }
    toView(value) {
        return super.toView(value);
    }
    getViewDU(node, cache) {
        // cache type should be validated (if applicate) in the view
        // biome-ignore lint/suspicious/noExplicitAny: We need to use `any` here explicitly
        return new ArrayCompositeTreeViewDU(this, node, cache);
    }
    toViewDU(value) {
        return super.toViewDU(value);
    }
    commitView(view) {
        return view.node;
    }
    commitViewDU(view, hcOffset = 0, hcByLevel = null) {
        view.commit(hcOffset, hcByLevel);
        return view.node;
    }
    cacheOfViewDU(view) {
        return view.cache;
    }
    // Serialization + deserialization
    value_serializedSize(value) {
        return value_serializedSizeArrayComposite(this.elementType, this.length, value);
    }
    value_serializeToBytes(output, offset, value) {
        return value_serializeToBytesArrayComposite(this.elementType, this.length, output, offset, value);
    }
    value_deserializeFromBytes(data, start, end, reuseBytes) {
        return value_deserializeFromBytesArrayComposite(this.elementType, data, start, end, this, reuseBytes);
    }
    tree_serializedSize(node) {
        return tree_serializedSizeArrayComposite(this.elementType, this.length, this.depth, node);
    }
    tree_serializeToBytes(output, offset, node) {
        return tree_serializeToBytesArrayComposite(this.elementType, this.length, this.depth, node, output, offset);
    }
    tree_deserializeFromBytes(data, start, end) {
        return tree_deserializeFromBytesArrayComposite(this.elementType, this.depth, data, start, end, this);
    }
    // Helpers for TreeView
    tree_getLength() {
        return this.length;
    }
    tree_setLength() {
        // Vector's length is immutable, ignore this call
    }
    tree_getChunksNode(node) {
        return node;
    }
    tree_chunksNodeOffset() {
        return 0;
    }
    tree_setChunksNode(_rootNode, chunksNode) {
        return chunksNode;
    }
    // Merkleization
    getBlocksBytes(value) {
        return value_getBlocksBytesArrayComposite(this.elementType, this.length, value, this.blocksBuffer);
    }
}
//# sourceMappingURL=vectorComposite.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/type/compatibleUnion.js

























const compatibleUnion_VALUE_GINDEX = BigInt(2);
const compatibleUnion_SELECTOR_GINDEX = BigInt(3);
/**
 * CompatibleUnion: union type containing one of the given subtypes with compatible Merkleization.
 * - Notation: CompatibleUnion({selector: type}), e.g. CompatibleUnion({1: Square, 2: Circle})
 *
 * The right leaf encodes the selector and reuses existing list length-node helpers for tree operations.
 */
class CompatibleUnionType extends CompositeType {
    typeName;
    depth = 1;
    maxChunkCount = 1;
    fixedSize = null;
    minSize;
    maxSize;
    isList = true;
    isViewMutable = true;
    mixInSelectorBlockBytes = new Uint8Array(64);
    mixInSelectorBuffer = Buffer.from(this.mixInSelectorBlockBytes.buffer, this.mixInSelectorBlockBytes.byteOffset, this.mixInSelectorBlockBytes.byteLength);
    selectors;
    selectorToType;
    representativeType;
    selectorType = new UintNumberType(1);
    constructor(options, opts) {
        super();
        const selectorToType = {};
        const selectors = Object.keys(options)
            .map((selector) => Number(selector))
            .sort((a, b) => a - b);
        if (selectors.length === 0) {
            throw Error("CompatibleUnion must have at least one type option");
        }
        for (const selector of selectors) {
            if (!Number.isSafeInteger(selector) || selector < 1 || selector > 127) {
                throw Error(`CompatibleUnion selector ${selector} must be in range 1..127`);
            }
            selectorToType[selector] = options[selector];
        }
        for (let i = 0; i < selectors.length; i++) {
            for (let j = i + 1; j < selectors.length; j++) {
                const selectorA = selectors[i];
                const selectorB = selectors[j];
                if (!areTypesCompatible(selectorToType[selectorA], selectorToType[selectorB])) {
                    throw Error(`CompatibleUnion options ${selectorA} and ${selectorB} are not compatible`);
                }
            }
        }
        this.selectorToType = selectorToType;
        this.selectors = selectors;
        this.representativeType = selectorToType[selectors[0]];
        this.typeName =
            opts?.typeName ??
                `CompatibleUnion({${selectors.map((selector) => `${selector}: ${selectorToType[selector].typeName}`).join(",")}})`;
        this.minSize = 1 + Math.min(...selectors.map((selector) => selectorToType[selector].minSize));
        this.maxSize = 1 + Math.max(...selectors.map((selector) => selectorToType[selector].maxSize));
        this.blocksBuffer = new Uint8Array(32);
    }
    static named(options, opts) {
        return new (namedClass(CompatibleUnionType, opts.typeName))(options, opts);
    }
    defaultValue() {
        throw Error("CompatibleUnion does not define a default value");
    }
    getView(tree) {
        return new CompatibleUnionTreeView(this, tree);
    }
    getViewDU(node) {
        return new CompatibleUnionTreeViewDU(this, node);
    }
    cacheOfViewDU() {
        return;
    }
    commitView(view) {
        return view.node;
    }
    commitViewDU(view, hcOffset = 0, hcByLevel = null) {
        view.commit(hcOffset, hcByLevel);
        return view.node;
    }
    value_serializedSize(value) {
        return 1 + this.getType(value.selector).value_serializedSize(value.data);
    }
    value_serializeToBytes(output, offset, value) {
        output.uint8Array[offset] = value.selector;
        return this.getType(value.selector).value_serializeToBytes(output, offset + 1, value.data);
    }
    value_deserializeFromBytes(data, start, end, reuseBytes) {
        if (end <= start) {
            throw Error("CompatibleUnion requires a selector byte");
        }
        const selector = data.uint8Array[start];
        const type = this.getType(selector);
        return {
            selector,
            data: type.value_deserializeFromBytes(data, start + 1, end, reuseBytes),
        };
    }
    tree_serializedSize(node) {
        const selector = getLengthFromRootNode(node);
        return 1 + this.getType(selector).tree_serializedSize(node.left);
    }
    tree_serializeToBytes(output, offset, node) {
        const selector = getLengthFromRootNode(node);
        output.uint8Array[offset] = selector;
        return this.getType(selector).tree_serializeToBytes(output, offset + 1, node.left);
    }
    tree_deserializeFromBytes(data, start, end) {
        if (end <= start) {
            throw Error("CompatibleUnion requires a selector byte");
        }
        const selector = data.uint8Array[start];
        const valueNode = this.getType(selector).tree_deserializeFromBytes(data, start + 1, end);
        return addLengthNode(valueNode, selector);
    }
    hashTreeRoot(value) {
        const root = alloc_allocUnsafe(32);
        this.hashTreeRootInto(value, root, 0);
        return root;
    }
    hashTreeRootInto(value, output, offset) {
        const type = this.getType(value.selector);
        type.hashTreeRootInto(value.data, this.mixInSelectorBlockBytes, 0);
        this.mixInSelectorBlockBytes.subarray(32).fill(0);
        this.mixInSelectorBuffer.writeUIntLE(value.selector, 32, 6);
        merkleizeBlocksBytes(this.mixInSelectorBlockBytes, 2, output, offset);
    }
    getBlocksBytes(value) {
        this.getType(value.selector).hashTreeRootInto(value.data, this.blocksBuffer, 0);
        return this.blocksBuffer;
    }
    getPropertyGindex(prop) {
        switch (prop) {
            case "data":
                return compatibleUnion_VALUE_GINDEX;
            case "selector":
                return compatibleUnion_SELECTOR_GINDEX;
            default:
                throw new Error(`Invalid CompatibleUnion type property ${prop}`);
        }
    }
    createFromProof(proof, root) {
        const rootNode = Tree.createFromProof(proof).rootNode;
        if (root !== undefined && !byteArrayEquals(rootNode.root, root)) {
            throw new Error("Proof does not match trusted root");
        }
        return this.getView(new Tree(rootNode));
    }
    tree_createProof(node, jsonPaths) {
        const gindices = this.tree_createProofGindexes(node, jsonPaths);
        return createProof(node, {
            type: ProofType.treeOffset,
            gindices,
        });
    }
    tree_createProofGindexes(node, jsonPaths) {
        const gindices = [];
        const selector = getLengthFromRootNode(node);
        const selectedType = this.getType(selector);
        const dataNode = getNode(node, compatibleUnion_VALUE_GINDEX);
        for (const jsonPath of jsonPaths) {
            const [prop, ...remainingPath] = jsonPath;
            if (prop === undefined) {
                for (const g of this.tree_getLeafGindices(BigInt(1), node))
                    gindices.push(g);
                continue;
            }
            if (prop === "selector") {
                if (remainingPath.length > 0) {
                    throw Error("Invalid path: cannot navigate beyond CompatibleUnion selector");
                }
                gindices.push(compatibleUnion_SELECTOR_GINDEX);
                continue;
            }
            if (prop !== "data") {
                throw Error(`Invalid CompatibleUnion type property ${String(prop)}`);
            }
            if (remainingPath.length === 0) {
                if (composite_isCompositeType(selectedType)) {
                    for (const g of selectedType.tree_getLeafGindices(compatibleUnion_VALUE_GINDEX, selectedType.fixedSize === null ? dataNode : undefined))
                        gindices.push(g);
                }
                else {
                    gindices.push(compatibleUnion_VALUE_GINDEX);
                }
                continue;
            }
            if (!composite_isCompositeType(selectedType)) {
                throw Error("Invalid path: cannot navigate beyond CompatibleUnion basic data");
            }
            const childGindices = selectedType.tree_createProofGindexes(dataNode, [remainingPath]);
            for (const childGindex of childGindices) {
                gindices.push(gindex_concatGindices([compatibleUnion_VALUE_GINDEX, childGindex]));
            }
        }
        return gindices;
    }
    getPropertyType(prop) {
        switch (prop) {
            case "selector":
                return this.selectorType;
            case "data":
                return this.representativeType;
            default:
                throw new Error(`Invalid CompatibleUnion type property ${prop}`);
        }
    }
    getIndexProperty(index) {
        if (index === 0)
            return "data";
        if (index === 1)
            return "selector";
        throw Error("CompatibleUnion index of out bounds");
    }
    tree_getLeafGindices(rootGindex, rootNode) {
        if (!rootNode) {
            throw Error("rootNode required");
        }
        const selector = getLengthFromRootNode(rootNode);
        const type = this.getType(selector);
        const valueGindex = gindex_concatGindices([rootGindex, compatibleUnion_VALUE_GINDEX]);
        const gindices = [];
        if (composite_isCompositeType(type)) {
            for (const g of type.tree_getLeafGindices(valueGindex, getNode(rootNode, compatibleUnion_VALUE_GINDEX)))
                gindices.push(g);
        }
        else {
            gindices.push(valueGindex);
        }
        gindices.push(gindex_concatGindices([rootGindex, compatibleUnion_SELECTOR_GINDEX]));
        return gindices;
    }
    tree_fromProofNode(node) {
        return { node, done: true };
    }
    fromJson(json) {
        if (typeof json !== "object" || json === null) {
            throw new Error("JSON must be of type object");
        }
        const union = json;
        const selector = parseSelector(union.selector);
        const type = this.getType(selector);
        if (!("data" in union)) {
            throw new Error("JSON CompatibleUnion missing data");
        }
        return {
            selector,
            data: type.fromJson(union.data),
        };
    }
    toJson(value) {
        return {
            selector: value.selector.toString(10),
            data: this.getType(value.selector).toJson(value.data),
        };
    }
    clone(value) {
        return {
            selector: value.selector,
            data: this.getType(value.selector).clone(value.data),
        };
    }
    equals(a, b) {
        if (a.selector !== b.selector) {
            return false;
        }
        return this.getType(a.selector).equals(a.data, b.data);
    }
    getType(selector) {
        const type = this.selectorToType[selector];
        if (type === undefined) {
            throw Error(`Invalid CompatibleUnion selector ${selector}`);
        }
        return type;
    }
}
class CompatibleUnionTreeView extends TreeView {
    type;
    tree;
    constructor(type, tree) {
        super();
        this.type = type;
        this.tree = tree;
    }
    get node() {
        return this.tree.rootNode;
    }
    get selector() {
        return getLengthFromRootNode(this.tree.rootNode);
    }
    get data() {
        const selector = this.selector;
        return this.type.getType(selector).tree_toValue(this.tree.rootNode.left);
    }
}
class CompatibleUnionTreeViewDU extends TreeViewDU {
    type;
    _rootNode;
    constructor(type, _rootNode) {
        super();
        this.type = type;
        this._rootNode = _rootNode;
    }
    get node() {
        return this._rootNode;
    }
    get cache() {
        return undefined;
    }
    get selector() {
        return getLengthFromRootNode(this._rootNode);
    }
    get data() {
        const selector = this.selector;
        return this.type.getType(selector).tree_toValue(this._rootNode.left);
    }
    commit(hcOffset = 0, hcByLevel = null) {
        if (hcByLevel !== null && this._rootNode.h0 === null) {
            getHashComputations(this._rootNode, hcOffset, hcByLevel);
        }
    }
    clearCache() {
        return;
    }
}
function areTypesCompatible(a, b) {
    if (a === b) {
        return true;
    }
    if (a instanceof CompatibleUnionType && b instanceof CompatibleUnionType) {
        return a.selectors.every((selectorA) => b.selectors.every((selectorB) => areTypesCompatible(a.getType(selectorA), b.getType(selectorB))));
    }
    if (isBasicType(a) && isBasicType(b)) {
        return areBasicTypesCompatible(a, b);
    }
    if (a instanceof BitListType && b instanceof BitListType) {
        return a.limitBits === b.limitBits;
    }
    if (a instanceof BitVectorType && b instanceof BitVectorType) {
        return a.lengthBits === b.lengthBits;
    }
    if (a instanceof ProgressiveBitListType && b instanceof ProgressiveBitListType) {
        return true;
    }
    if (isByteListCompatibleType(a) && isByteListCompatibleType(b)) {
        return getByteListCompatibleLimit(a) === getByteListCompatibleLimit(b);
    }
    if (isByteVectorCompatibleType(a) && isByteVectorCompatibleType(b)) {
        return getByteVectorCompatibleLength(a) === getByteVectorCompatibleLength(b);
    }
    if (isProgressiveByteListCompatibleType(a) && isProgressiveByteListCompatibleType(b)) {
        return true;
    }
    if (isLimitedListType(a) && isLimitedListType(b)) {
        return a.limit === b.limit && areTypesCompatible(a.elementType, b.elementType);
    }
    if (isVectorType(a) && isVectorType(b)) {
        return a.length === b.length && areTypesCompatible(a.elementType, b.elementType);
    }
    if (isProgressiveListType(a) && isProgressiveListType(b)) {
        return areTypesCompatible(a.elementType, b.elementType);
    }
    if (a instanceof ContainerType && b instanceof ContainerType) {
        return areContainersCompatible(a, b);
    }
    if (a instanceof ProgressiveContainerType && b instanceof ProgressiveContainerType) {
        return areProgressiveContainersCompatible(a, b);
    }
    return false;
}
function parseSelector(selector) {
    if (typeof selector === "number") {
        if (Number.isSafeInteger(selector)) {
            return selector;
        }
    }
    else if (typeof selector === "bigint") {
        if (selector >= BigInt(Number.MIN_SAFE_INTEGER) && selector <= BigInt(Number.MAX_SAFE_INTEGER)) {
            return Number(selector);
        }
    }
    else if (typeof selector === "string") {
        const parsed = Number(selector);
        if (Number.isSafeInteger(parsed) && parsed.toString(10) === selector) {
            return parsed;
        }
    }
    throw Error("Invalid JSON CompatibleUnion selector");
}
function areBasicTypesCompatible(a, b) {
    if (a instanceof BooleanType || b instanceof BooleanType) {
        return a instanceof BooleanType && b instanceof BooleanType;
    }
    if (isUintType(a) && isUintType(b)) {
        return a.byteLength === b.byteLength;
    }
    return a.constructor === b.constructor && a.byteLength === b.byteLength;
}
function isUintType(type) {
    return type instanceof UintNumberType || type instanceof UintBigintType;
}
function isByteBasicType(type) {
    return isUintType(type) && type.byteLength === 1;
}
function isByteListCompatibleType(type) {
    return type instanceof ByteListType || (type instanceof ListBasicType && isByteBasicType(type.elementType));
}
function getByteListCompatibleLimit(type) {
    return type instanceof ByteListType ? type.limitBytes : type.limit;
}
function isByteVectorCompatibleType(type) {
    return type instanceof ByteVectorType || (type instanceof VectorBasicType && isByteBasicType(type.elementType));
}
function getByteVectorCompatibleLength(type) {
    return type instanceof ByteVectorType ? type.lengthBytes : type.length;
}
function isProgressiveByteListCompatibleType(type) {
    return (type instanceof ProgressiveByteListType ||
        (type instanceof ProgressiveListBasicType && isByteBasicType(type.elementType)));
}
function isLimitedListType(type) {
    return type instanceof ListBasicType || type instanceof ListCompositeType || type instanceof SerializedListType;
}
function isVectorType(type) {
    return type instanceof VectorBasicType || type instanceof VectorCompositeType;
}
function isProgressiveListType(type) {
    return (type instanceof ProgressiveListBasicType ||
        type instanceof ProgressiveListCompositeType ||
        type instanceof ProgressiveSerializedListType);
}
function areContainersCompatible(a, b) {
    if (a.fieldsEntries.length !== b.fieldsEntries.length) {
        return false;
    }
    for (let i = 0; i < a.fieldsEntries.length; i++) {
        const fieldA = a.fieldsEntries[i];
        const fieldB = b.fieldsEntries[i];
        if (fieldA.fieldName !== fieldB.fieldName || !areTypesCompatible(fieldA.fieldType, fieldB.fieldType)) {
            return false;
        }
    }
    return true;
}
function areProgressiveContainersCompatible(a, b) {
    const fieldsA = progressiveContainerFieldMap(a);
    const fieldsB = progressiveContainerFieldMap(b);
    const maxActiveFields = Math.max(a.activeFields.bitLen, b.activeFields.bitLen);
    for (let i = 0; i < maxActiveFields; i++) {
        if (a.activeFields.get(i) && b.activeFields.get(i)) {
            const fieldA = a.getIndexProperty(i);
            const fieldB = b.getIndexProperty(i);
            if (fieldA === null || fieldB === null || fieldA !== fieldB) {
                return false;
            }
            const fieldInfoA = fieldsA.get(fieldA);
            const fieldInfoB = fieldsB.get(fieldB);
            if (fieldInfoA === undefined ||
                fieldInfoB === undefined ||
                !areTypesCompatible(fieldInfoA.type, fieldInfoB.type)) {
                return false;
            }
        }
    }
    for (const [fieldName, fieldA] of fieldsA) {
        const fieldB = fieldsB.get(fieldName);
        if (fieldB !== undefined && fieldA.chunkIndex !== fieldB.chunkIndex) {
            return false;
        }
    }
    return true;
}
function progressiveContainerFieldMap(type) {
    const fields = new Map();
    for (const entry of type.fieldsEntries) {
        fields.set(entry.fieldName, { chunkIndex: entry.chunkIndex, type: entry.fieldType });
    }
    return fields;
}
//# sourceMappingURL=compatibleUnion.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/branchNodeStruct.js

/**
 * BranchNode whose children's data is represented as a struct, not a tree.
 *
 * This approach is usefull for memory efficiency of data that is not modified often, for example the validators
 * registry in Ethereum consensus `state.validators`. The tradeoff is that getting the hash, are proofs is more
 * expensive because the tree has to be recreated every time.
 */
class BranchNodeStruct extends Node {
    valueToNode;
    value;
    constructor(valueToNode, value) {
        // First null value is to save an extra variable to check if a node has a root or not
        super(null, 0, 0, 0, 0, 0, 0, 0);
        this.valueToNode = valueToNode;
        this.value = value;
    }
    get rootHashObject() {
        if (this.h0 === null) {
            const node = this.valueToNode(this.value);
            super.applyHash(node.rootHashObject);
        }
        return this;
    }
    get root() {
        return hashObjectToUint8Array(this.rootHashObject);
    }
    get left() {
        return this.valueToNode(this.value).left;
    }
    get right() {
        return this.valueToNode(this.value).right;
    }
    isLeaf() {
        return false;
    }
}
//# sourceMappingURL=branchNodeStruct.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/view/containerNodeStruct.js



/**
 * Intented usage:
 *
 * - Get initial BeaconState from disk.
 * - Before applying next block, switch to mutable
 * - Get some field, create a view in mutable mode
 * - Do modifications of the state in the state transition function
 * - When done, commit and apply new root node once to og BeaconState
 * - However, keep all the caches and transfer them to the new BeaconState
 *
 * Questions:
 * - Can the child views created in mutable mode switch to not mutable? If so, it seems that it needs to recursively
 *   iterate the entire data structure and views
 *
 */
class containerNodeStruct_ContainerTreeView extends TreeView {
    type;
    tree;
    constructor(type, tree) {
        super();
        this.type = type;
        this.tree = tree;
    }
    get node() {
        return this.tree.rootNode;
    }
}
function containerNodeStruct_getContainerTreeViewClass(type) {
    class CustomContainerTreeView extends containerNodeStruct_ContainerTreeView {
    }
    // Dynamically define prototype methods
    for (let index = 0; index < type.fieldsEntries.length; index++) {
        const { fieldName, fieldType } = type.fieldsEntries[index];
        // If the field type is basic, the value to get and set will be the actual 'struct' value (i.e. a JS number).
        // The view must use the tree_getFromNode() and tree_setToNode() methods to persist the struct data to the node,
        // and use the cached views array to store the new node.
        if (fieldType.isBasic) {
            Object.defineProperty(CustomContainerTreeView.prototype, fieldName, {
                configurable: false,
                enumerable: true,
                // TODO: Review the memory cost of this closures
                get: function () {
                    return this.tree.rootNode.value[fieldName];
                },
                set: function (value) {
                    const node = this.tree.rootNode;
                    const newNodeValue = this.type.clone(node.value);
                    // TODO: Should this check for valid field name? Benchmark the cost
                    newNodeValue[fieldName] = value;
                    // biome-ignore lint/complexity/useLiteralKeys: The key `valueToNode` is private field
                    this.tree.rootNode = new BranchNodeStruct(node["valueToNode"], newNodeValue);
                },
            });
        }
        // If the field type is composite, the value to get and set will be another TreeView. The parent TreeView must
        // cache the view itself to retain the caches of the child view. To set a value the view must return a node to
        // set it to the parent tree in the field gindex.
        else if (composite_isCompositeType(fieldType)) {
            Object.defineProperty(CustomContainerTreeView.prototype, fieldName, {
                configurable: false,
                enumerable: true,
                // Returns TreeView of fieldName
                get: function () {
                    const { value } = this.tree.rootNode;
                    return fieldType.toView(value[fieldName]);
                },
                // Expects TreeView of fieldName
                set: function (view) {
                    const node = this.tree.rootNode;
                    const newNodeValue = this.type.clone(node.value);
                    // TODO: Should this check for valid field name? Benchmark the cost
                    newNodeValue[fieldName] = fieldType.toValueFromView(view);
                    // biome-ignore lint/complexity/useLiteralKeys: The key `valueToNode` is private field
                    this.tree.rootNode = new BranchNodeStruct(node["valueToNode"], newNodeValue);
                },
            });
        }
        // Should never happen
        else {
            /* istanbul ignore next - unreachable code */
            throw Error(`Unknown fieldType ${fieldType.typeName} for fieldName ${String(fieldName)}`);
        }
    }
    // Change class name
    Object.defineProperty(CustomContainerTreeView, "name", { value: type.typeName, writable: false });
    return CustomContainerTreeView;
}
//# sourceMappingURL=containerNodeStruct.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/viewDU/containerNodeStruct.js


class ContainerNodeStructTreeViewDU extends TreeViewDU {
    type;
    valueChanged = null;
    _rootNode;
    constructor(type, node) {
        super();
        this.type = type;
        this._rootNode = node;
    }
    get node() {
        return this._rootNode;
    }
    get cache() {
        // biome-ignore lint/suspicious/useGetterReturn: There is no cache to return
        return;
    }
    get value() {
        return this.valueChanged ?? this._rootNode.value;
    }
    /**
     * There are 2 cases:
     * - normal commit() or hashTreeRoot(): hcByLevel is null, no need to compute root
     * - batchHashTreeRoot(): hcByLevel is not null, need to compute root because this does not support HashComputation
     */
    commit(_, hcByLevel = null) {
        if (this.valueChanged !== null) {
            const value = this.valueChanged;
            this.valueChanged = null;
            this._rootNode = this.type.value_toTree(value);
        }
        if (this._rootNode.h0 === null && hcByLevel !== null) {
            // consumer is batchHashTreeRoot()
            this._rootNode.rootHashObject;
        }
    }
    clearCache() {
        this.valueChanged = null;
    }
}
function containerNodeStruct_getContainerTreeViewDUClass(type) {
    class CustomContainerTreeViewDU extends ContainerNodeStructTreeViewDU {
    }
    // Dynamically define prototype methods
    for (let index = 0; index < type.fieldsEntries.length; index++) {
        const { fieldName, fieldType } = type.fieldsEntries[index];
        // If the field type is basic, the value to get and set will be the actual 'struct' value (i.e. a JS number).
        // The view must use the tree_getFromNode() and tree_setToNode() methods to persist the struct data to the node,
        // and use the cached views array to store the new node.
        if (fieldType.isBasic) {
            Object.defineProperty(CustomContainerTreeViewDU.prototype, fieldName, {
                configurable: false,
                enumerable: true,
                // TODO: Review the memory cost of this closures
                get: function () {
                    return (this.valueChanged || this._rootNode.value)[fieldName];
                },
                set: function (value) {
                    if (this.valueChanged === null) {
                        this.valueChanged = this.type.clone(this._rootNode.value);
                    }
                    this.valueChanged[fieldName] = value;
                },
            });
        }
        // If the field type is composite, the value to get and set will be another TreeView. The parent TreeView must
        // cache the view itself to retain the caches of the child view. To set a value the view must return a node to
        // set it to the parent tree in the field gindex.
        else if (composite_isCompositeType(fieldType)) {
            Object.defineProperty(CustomContainerTreeViewDU.prototype, fieldName, {
                configurable: false,
                enumerable: true,
                // Returns TreeViewDU of fieldName
                get: function () {
                    const value = this.valueChanged || this._rootNode.value;
                    return fieldType.toViewDU(value[fieldName]);
                },
                // Expects TreeViewDU of fieldName
                set: function (view) {
                    if (this.valueChanged === null) {
                        this.valueChanged = this.type.clone(this._rootNode.value);
                    }
                    const value = fieldType.toValueFromViewDU(view);
                    this.valueChanged[fieldName] = value;
                },
            });
        }
        // Should never happen
        else {
            /* istanbul ignore next - unreachable code */
            throw Error(`Unknown fieldType ${fieldType.typeName} for fieldName ${String(fieldName)}`);
        }
    }
    // Change class name
    Object.defineProperty(CustomContainerTreeViewDU, "name", { value: type.typeName, writable: false });
    return CustomContainerTreeViewDU;
}
//# sourceMappingURL=containerNodeStruct.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/type/containerNodeStruct.js






/**
 * ContainerNodeStruct: ordered heterogeneous collection of values.
 * - Notation: Custom name per instance
 *
 * A ContainerNodeStruct is identical to a Container type except that it represents tree data with a custom
 * BranchNodeStruct node. This special branch node represents the data of its entire sub tree as a value, instead
 * of a tree of nodes. This approach is a tradeoff:
 *
 * - More memory efficient
 * - Faster reads, since it doesn't require parsing merkleized data
 * - Slower hashing, since it has to merkleize the entire value everytime and has not intermediary hashing cache
 *
 * This tradeoff is good for data that is read often, written rarely, and consumes a lot of memory (i.e. Validator)
 */
class ContainerNodeStructType extends ContainerType {
    fields;
    constructor(fields, opts) {
        super(fields, {
            // Overwrite default "Container" typeName
            // Render detailed typeName. Consumers should overwrite since it can get long
            typeName: opts?.typeName ?? renderContainerTypeName(fields, "ContainerNodeStruct"),
            ...opts,
            getContainerTreeViewClass: containerNodeStruct_getContainerTreeViewClass,
            getContainerTreeViewDUClass: containerNodeStruct_getContainerTreeViewDUClass,
        });
        this.fields = fields;
        // ContainerNodeStructType TreeViews don't handle recursive mutable TreeViews like ContainerType does.
        // Using ContainerNodeStructType for fields that have mutable views (like a ListBasic), will result in
        // unnexpected behaviour if those child views are mutated.
        //
        // For example, this example below won't persist the pushed values to the list:
        // ```ts
        // const type = ContainerNodeStructType({a: new ListBasicType(byteType, 1)});
        // const view = type.defaultViewDU();
        // view.a.push(0)
        // ```
        // because the ListBasicViewDU in view.a will never propagate the changes upwards to its ContainerNodeStructType.
        for (const { fieldName, fieldType } of this.fieldsEntries) {
            if (composite_isCompositeType(fieldType) && fieldType.isViewMutable) {
                throw Error(`ContainerNodeStructType field '${String(fieldName)}' ${fieldType.typeName} view is mutable`);
            }
        }
    }
    static named(fields, opts) {
        return new (namedClass(ContainerType, opts.typeName))(fields, opts);
    }
    tree_serializedSize(node) {
        return this.value_serializedSize(node.value);
    }
    tree_serializeToBytes(output, offset, node) {
        const { value } = node;
        return this.value_serializeToBytes(output, offset, value);
    }
    tree_deserializeFromBytes(data, start, end) {
        const value = this.value_deserializeFromBytes(data, start, end);
        return new BranchNodeStruct(this.valueToTree.bind(this), value);
    }
    // Proofs
    // ContainerNodeStructType can only parse proofs that contain all the data.
    // TODO: Support converting a partial tree to a partial value
    getPropertyGindex() {
        return null;
    }
    // Post process tree to convert regular BranchNode to BranchNodeStruct
    // TODO: Optimize conversions
    tree_fromProofNode(node) {
        // TODO: Figure out from `node` alone if it contains complete data.
        // Otherwise throw a nice error "ContainerNodeStruct type requires proofs for all its data"
        const uint8Array = new Uint8Array(super.tree_serializedSize(node));
        const dataView = new DataView(uint8Array.buffer, uint8Array.byteOffset, uint8Array.byteLength);
        super.tree_serializeToBytes({ uint8Array, dataView }, 0, node);
        const value = this.value_deserializeFromBytes({ uint8Array, dataView }, 0, uint8Array.length);
        return {
            node: new BranchNodeStruct(this.valueToTree.bind(this), value),
            done: true,
        };
    }
    // Overwrites for fast conversion node <-> value
    tree_toValue(node) {
        return node.value;
    }
    value_toTree(value) {
        return new BranchNodeStruct(this.valueToTree.bind(this), value);
    }
    valueToTree(value) {
        const uint8Array = new Uint8Array(this.value_serializedSize(value));
        const dataView = new DataView(uint8Array.buffer, uint8Array.byteOffset, uint8Array.byteLength);
        this.value_serializeToBytes({ uint8Array, dataView }, 0, value);
        return super.tree_deserializeFromBytes({ uint8Array, dataView }, 0, uint8Array.length);
    }
}
//# sourceMappingURL=containerNodeStruct.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/viewDU/partialListComposite.js



/**
 * Similar to ListCompositeTreeViewDU but this is created from a snapshot so some methods are not supported
 * for some specific index ranges.
 * Note that the backed tree is not a full tree, but a partial tree created from a snapshot.
 */
class PartialListCompositeTreeViewDU extends ListCompositeTreeViewDU {
    type;
    _rootNode;
    snapshot;
    constructor(type, _rootNode, snapshot, cache) {
        super(type, _rootNode, cache);
        this.type = type;
        this._rootNode = _rootNode;
        this.snapshot = snapshot;
    }
    /**
     * Create snapshot from the first `count` elements of the list.
     */
    toSnapshot(count) {
        if (count < this.snapshot.count) {
            throw new Error(`Cannot create snapshot with count ${count} less than existing snapshot count ${this.snapshot.count}`);
        }
        return super.toSnapshot(count);
    }
    /** Methods in ArrayCompositeTreeViewDU */
    get(index) {
        if (index < this.snapshot.count) {
            throw new Error(`Cannot get index ${index} less than existing snapshot count ${this.snapshot.count}`);
        }
        return super.get(index);
    }
    getReadonly(index) {
        if (index < this.snapshot.count) {
            throw new Error(`Cannot get index ${index} less than existing snapshot count ${this.snapshot.count}`);
        }
        return super.getReadonly(index);
    }
    set(index, view) {
        if (index < this.snapshot.count) {
            throw new Error(`Cannot set index ${index} less than existing snapshot count ${this.snapshot.count}`);
        }
        super.set(index, view);
    }
    getAllReadonly() {
        throw new Error("getAllReadonly() is not supported for PartialListCompositeTreeViewDU");
    }
    getAllReadonlyValues() {
        throw new Error("getAllReadonlyValues() is not supported for PartialListCompositeTreeViewDU");
    }
    // commit() is inherited from ArrayCompositeTreeViewDU
    /** Methods in ListCompositeTreeViewDU */
    // push() is inherited from ListCompositeTreeViewDU
    /**
     * Similar to ListCompositeTreeViewDU.sliceTo() but:
     * - throw error if index < snapshot.count - 1
     * - special handle for index === snapshot.count - 1, we restore from snapshot
     */
    sliceTo(index) {
        if (index < this.snapshot.count - 1) {
            throw new Error(`Cannot slice to index ${index} less than existing snapshot count - 1 ${this.snapshot.count - 1}`);
        }
        this.commit();
        if (index === this.snapshot.count - 1) {
            // super.sliceTo() uses treeZeroAfterIndex() which does not work well in this case
            // this is because treeZeroAfterIndex() requires navigating the tree to index first which we don't have in this case
            return this.type.toPartialViewDU(this.snapshot);
        }
        return super.sliceTo(index);
    }
    /**
     * Similar to ListCompositeTreeViewDU.sliceFrom() but here we cannot call `populateAllNodes()` to get all nodes
     * Use getNodesAtDepth() instead
     */
    sliceFrom(index) {
        if (index < this.snapshot.count - 1) {
            throw new Error(`Cannot slice to index ${index} less than existing snapshot count ${this.snapshot.count - 1}`);
        }
        // Commit before getting rootNode to ensure all pending data is in the rootNode
        this.commit();
        let newChunksNode;
        let newLength;
        if (index >= this.length) {
            newChunksNode = zeroNode_zeroNode(this.type.chunkDepth);
            newLength = 0;
        }
        else {
            const nodeCount = this.length - index;
            const nodes = getNodesAtDepth(this._rootNode, this.type.depth, index, nodeCount);
            newChunksNode = subtreeFillToContents(nodes, this.type.chunkDepth);
            newLength = nodes.length;
        }
        const newRootNode = this.type.tree_setChunksNode(this._rootNode, newChunksNode, newLength);
        // Use zeroSnapshot because this is equivalent to a full tree
        return new PartialListCompositeTreeViewDU(this.type, newRootNode, zeroSnapshot(this.type.chunkDepth));
    }
    serializeToBytes() {
        throw new Error("serializeToBytes() is not supported for PartialListCompositeTreeViewDU");
    }
    /** Methods in TreeViewDU */
    // hashTreeRoot() is inherited from TreeViewDU
    // batchHashTreeRoot() is inherited from TreeViewDU
    /**
     * Does not support serialize and deserialize, it works through snapshot.
     */
    serialize() {
        throw new Error("serialize() is not supported for PartialListCompositeTreeViewDU");
    }
    /**
     * Clone using rootNodeToViewDU() instead of getViewDU().
     */
    clone(dontTransferCache) {
        if (dontTransferCache)
            return this.rootNodeToViewDU(this.node);
        const cache = this.cache;
        this.clearCache();
        return this.rootNodeToViewDU(this.node, cache);
    }
    /**
     * Mainly used for testing, to ensure the snapshot is correct.
     * Set undefined values for items 0 to snapshot.count - 1
     */
    toValue() {
        const values = new Array(this.length);
        const snapshotCount = this.snapshot.count;
        const allNodes = getNodesAtDepth(this._rootNode, this.type.depth, snapshotCount, this.length - snapshotCount);
        const type = this.type.elementType;
        // value of 0 to snapshot.count - 1 is from snapshot, and they are undefined
        for (let i = snapshotCount; i < this.length; i++) {
            values[i] = type.toValueFromViewDU(type.getViewDU(allNodes[i - snapshotCount]));
        }
        return values;
    }
    /**
     * Throw error because we only have partial tree in this case.
     */
    populateAllNodes() {
        throw new Error("populateAllNodes() is not supported for PartialListCompositeTreeViewDU");
    }
    /**
     * Since this.type.getViewDU() is not supported for this type, create a new PartialListCompositeTreeViewDU instead.
     */
    rootNodeToViewDU(rootNode, cache) {
        return new PartialListCompositeTreeViewDU(this.type, rootNode, this.snapshot, cache);
    }
}
//# sourceMappingURL=partialListComposite.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/type/partialListComposite.js






/**
 * Similar to ListCompositeType, this is mainly used to create a PartialListCompositeTreeViewDU from a snapshot.
 * The ViewDU created is a partial tree created from a snapshot, not a full tree.
 * Note that this class only inherits minimal methods as defined in ArrayType of ../view/arrayBasic.ts
 * It'll throw errors for all other methods, most of the usage is in the ViewDU class.
 */
class PartialListCompositeType extends ListCompositeType {
    elementType;
    limit;
    constructor(elementType, limit, opts) {
        super(elementType, limit, opts);
        this.elementType = elementType;
        this.limit = limit;
        // only inherit methods in ArrayType of ../view/arrayBasic.ts
        const inheritedMethods = [
            "tree_getLength",
            "tree_setLength",
            "tree_getChunksNode",
            "tree_chunksNodeOffset",
            "tree_setChunksNode",
        ];
        const methodNames = Object.getOwnPropertyNames(ListCompositeType.prototype).filter((prop) => prop !== "constructor" &&
            typeof this[prop] === "function" &&
            !inheritedMethods.includes(prop));
        // throw errors for all remaining methods
        for (const methodName of methodNames) {
            this[methodName] = () => {
                throw new Error(`Method ${methodName} is not implemented for PartialListCompositeType`);
            };
        }
    }
    /**
     * Create a PartialListCompositeTreeViewDU from a snapshot.
     */
    toPartialViewDU(snapshot) {
        const chunksNode = fromSnapshot(snapshot, this.chunkDepth);
        const rootNode = addLengthNode(chunksNode, snapshot.count);
        if (!byteArrayEquals(rootNode.root, snapshot.root)) {
            throw new Error(`Snapshot root is incorrect, expected ${snapshot.root}, got ${rootNode.root}`);
        }
        return new PartialListCompositeTreeViewDU(this, rootNode, snapshot);
    }
    /**
     * Creates a PartialListCompositeTreeViewDU from a zero snapshot.
     */
    defaultPartialViewDU() {
        const rootNode = addLengthNode(zeroNode_zeroNode(this.chunkDepth), 0);
        return new PartialListCompositeTreeViewDU(this, rootNode, zeroSnapshot(this.chunkDepth));
    }
}
//# sourceMappingURL=partialListComposite.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/type/none.js


class NoneType extends BasicType {
    typeName = "none";
    byteLength = 0;
    itemsPerChunk = 32;
    fixedSize = 0;
    minSize = 0;
    maxSize = 0;
    defaultValue() {
        return null;
    }
    // bytes serdes
    value_serializeToBytes(_output, offset, _value) {
        return offset;
    }
    value_deserializeFromBytes(_data, _start) {
        return null;
    }
    tree_serializeToBytes(_output, offset, _node) {
        return offset;
    }
    tree_deserializeFromBytes(_data, _start, _end) {
        return zeroNode_zeroNode(0);
    }
    // Fast tree opts
    tree_getFromNode(_leafNode) {
        return null;
    }
    tree_setToNode(_leafNode, _value) {
        return;
    }
    tree_getFromPackedNode(_leafNode, _index) {
        return null;
    }
    tree_setToPackedNode(_leafNode, _index, _value) {
        return;
    }
    // JSON
    fromJson(json) {
        if (json !== null) {
            throw Error("JSON invalid type none must be null");
        }
        return null;
    }
    toJson(_value) {
        return null;
    }
}
//# sourceMappingURL=none.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/type/union.js






const union_VALUE_GINDEX = BigInt(2);
const union_SELECTOR_GINDEX = BigInt(3);
/**
 * Union: union type containing one of the given subtypes
 * - Notation: Union[type_0, type_1, ...], e.g. union[None, uint64, uint32]
 */
class UnionType extends CompositeType {
    types;
    typeName;
    depth = 1;
    maxChunkCount = 1;
    fixedSize = null;
    minSize;
    maxSize;
    isList = true;
    isViewMutable = true;
    mixInLengthBlockBytes = new Uint8Array(64);
    mixInLengthBuffer = Buffer.from(this.mixInLengthBlockBytes.buffer, this.mixInLengthBlockBytes.byteOffset, this.mixInLengthBlockBytes.byteLength);
    maxSelector;
    constructor(types, opts) {
        super();
        this.types = types;
        if (types.length >= 128) {
            throw Error("Must have less than 128 types");
        }
        if (types.length === 0) {
            throw Error("Must have at least 1 type option");
        }
        if (types[0] instanceof NoneType && types.length < 2) {
            throw Error("Must have at least 2 type options if the first is None");
        }
        for (let i = 1; i < types.length; i++) {
            if (types[i] instanceof NoneType) {
                throw Error("None may only be the first option");
            }
        }
        this.typeName = opts?.typeName ?? `Union[${types.map((t) => t.typeName).join(",")}]`;
        const minLens = [];
        const maxLens = [];
        for (const _type of types) {
            minLens.push(_type.minSize);
            maxLens.push(_type.maxSize);
        }
        this.minSize = 1 + Math.min(...minLens);
        this.maxSize = 1 + Math.max(...maxLens);
        this.maxSelector = this.types.length - 1;
        // maxChunkCount = 1 so this.blocksBuffer.length = 32 in this case
        this.blocksBuffer = new Uint8Array(32);
    }
    static named(types, opts) {
        return new (namedClass(UnionType, opts.typeName))(types, opts);
    }
    defaultValue() {
        return {
            selector: 0,
            value: this.types[0].defaultValue(),
        };
    }
    getView(tree) {
        return this.tree_toValue(tree.rootNode);
    }
    getViewDU(node) {
        return this.tree_toValue(node);
    }
    cacheOfViewDU() {
        return;
    }
    commitView(view) {
        return this.value_toTree(view);
    }
    commitViewDU(view, hcOffset = 0, hcByLevel = null) {
        const node = this.value_toTree(view);
        if (hcByLevel !== null && node.h0 === null) {
            getHashComputations(node, hcOffset, hcByLevel);
        }
        return node;
    }
    value_serializedSize(value) {
        return 1 + this.types[value.selector].value_serializedSize(value.value);
    }
    value_serializeToBytes(output, offset, value) {
        output.uint8Array[offset] = value.selector;
        return this.types[value.selector].value_serializeToBytes(output, offset + 1, value.value);
    }
    value_deserializeFromBytes(data, start, end, reuseBytes) {
        if (end <= start) {
            throw Error("Union requires a selector byte");
        }
        const selector = data.uint8Array[start];
        if (selector > this.maxSelector) {
            throw Error(`Invalid selector ${selector}`);
        }
        return {
            selector,
            value: this.types[selector].value_deserializeFromBytes(data, start + 1, end, reuseBytes),
        };
    }
    tree_serializedSize(node) {
        const selector = getLengthFromRootNode(node);
        const valueNode = node.left;
        return 1 + this.types[selector].value_serializedSize(valueNode);
    }
    tree_serializeToBytes(output, offset, node) {
        const selector = getLengthFromRootNode(node);
        const valueNode = node.left;
        output.uint8Array[offset] = selector;
        return this.types[selector].tree_serializeToBytes(output, offset + 1, valueNode);
    }
    tree_deserializeFromBytes(data, start, end) {
        if (end <= start) {
            throw Error("Union requires a selector byte");
        }
        const selector = data.uint8Array[start];
        if (selector > this.maxSelector) {
            throw Error(`Invalid selector ${selector}`);
        }
        const valueNode = this.types[selector].tree_deserializeFromBytes(data, start + 1, end);
        return addLengthNode(valueNode, selector);
    }
    // Merkleization
    hashTreeRoot(value) {
        const root = alloc_allocUnsafe(32);
        this.hashTreeRootInto(value, root, 0);
        return root;
    }
    hashTreeRootInto(value, output, offset) {
        super.hashTreeRootInto(value, this.mixInLengthBlockBytes, 0);
        this.mixInLengthBuffer.writeUIntLE(value.selector, 32, 6);
        const chunkCount = 2;
        merkleizeBlocksBytes(this.mixInLengthBlockBytes, chunkCount, output, offset);
    }
    getBlocksBytes(value) {
        this.types[value.selector].hashTreeRootInto(value.value, this.blocksBuffer, 0);
        return this.blocksBuffer;
    }
    // Proofs
    getPropertyGindex(prop) {
        switch (prop) {
            case "value":
                return union_VALUE_GINDEX;
            case "selector":
                return union_SELECTOR_GINDEX;
            default:
                throw new Error(`Invalid Union type property ${prop}`);
        }
    }
    getPropertyType() {
        // a Union has multiple types
        throw new Error("Not applicable for Union type");
    }
    getIndexProperty(index) {
        if (index === 0)
            return "value";
        if (index === 1)
            return "selector";
        throw Error("Union index of out bounds");
    }
    tree_getLeafGindices(rootGindex, rootNode) {
        if (!rootNode) {
            throw Error("rootNode required");
        }
        const gindices = [gindex_concatGindices([rootGindex, union_SELECTOR_GINDEX])];
        const selector = getLengthFromRootNode(rootNode);
        const type = this.types[selector];
        const extendedFieldGindex = gindex_concatGindices([rootGindex, union_VALUE_GINDEX]);
        if (composite_isCompositeType(type)) {
            for (const g of type.tree_getLeafGindices(extendedFieldGindex, getNode(rootNode, union_VALUE_GINDEX)))
                gindices.push(g);
        }
        else {
            gindices.push(extendedFieldGindex);
        }
        return gindices;
    }
    // JSON
    fromJson(json) {
        if (typeof json !== "object") {
            throw new Error("JSON must be of type object");
        }
        const union = json;
        if (typeof union.selector !== "number") {
            throw new Error("Invalid JSON Union selector must be number");
        }
        const type = this.types[union.selector];
        if (!type) {
            throw new Error("Invalid JSON Union selector out of range");
        }
        return {
            selector: union.selector,
            value: type.toJson(union.value),
        };
    }
    toJson(value) {
        return {
            selector: value.selector,
            value: this.types[value.selector].toJson(value.value),
        };
    }
    clone(value) {
        return {
            selector: value.selector,
            value: this.types[value.selector].clone(value.value),
        };
    }
    equals(a, b) {
        if (a.selector !== b.selector) {
            return false;
        }
        return this.types[a.selector].equals(a.value, b.value);
    }
}
//# sourceMappingURL=union.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/type/listUintNum64.js




/**
 * Specific implementation of ListBasicType for UintNumberType with some optimizations.
 */
class ListUintNum64Type extends ListBasicType {
    constructor(limit, opts) {
        super(new UintNumberType(8), limit, opts);
    }
    /**
     * Return a ListBasicTreeViewDU with nodes populated
     */
    toViewDU(value) {
        // no need to serialize and deserialize like in the abstract class
        const { treeNode, leafNodes } = this.packedUintNum64sToNode(value);
        // cache leaf nodes in the ViewDU
        return this.getViewDU(treeNode, {
            nodes: leafNodes,
            length: value.length,
            nodesPopulated: true,
        });
    }
    /**
     * No need to serialize and deserialize like in the abstract class
     */
    value_toTree(value) {
        const { treeNode } = this.packedUintNum64sToNode(value);
        return treeNode;
    }
    packedUintNum64sToNode(value) {
        if (value.length > this.limit) {
            throw new Error(`Exceeds limit: ${value.length} > ${this.limit}`);
        }
        const leafNodes = packedUintNum64sToLeafNodes(value);
        // subtreeFillToContents mutates the leafNodes array
        const rootNode = subtreeFillToContents([...leafNodes], this.chunkDepth);
        const treeNode = addLengthNode(rootNode, value.length);
        return { treeNode, leafNodes };
    }
}
//# sourceMappingURL=listUintNum64.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/view/profile.js




/**
 * Intented usage:
 *
 * - Get initial BeaconState from disk.
 * - Before applying next block, switch to mutable
 * - Get some field, create a view in mutable mode
 * - Do modifications of the state in the state transition function
 * - When done, commit and apply new root node once to og BeaconState
 * - However, keep all the caches and transfer them to the new BeaconState
 *
 * Questions:
 * - Can the child views created in mutable mode switch to not mutable? If so, it seems that it needs to recursively
 *   iterate the entire data structure and views
 *
 */
class ProfileTreeView extends TreeView {
    type;
    tree;
    constructor(type, tree) {
        super();
        this.type = type;
        this.tree = tree;
    }
    get node() {
        return this.tree.rootNode;
    }
}
function getProfileTreeViewClass(type) {
    class CustomProfileTreeView extends ProfileTreeView {
    }
    // Dynamically define prototype methods
    for (let index = 0; index < type.fieldsEntries.length; index++) {
        const { fieldName, fieldType, chunkIndex, optional } = type.fieldsEntries[index];
        // If the field type is basic, the value to get and set will be the actual 'struct' value (i.e. a JS number).
        // The view must use the tree_getFromNode() and tree_setToNode() methods to persist the struct data to the node,
        // and use the cached views array to store the new node.
        if (isBasicType(fieldType)) {
            Object.defineProperty(CustomProfileTreeView.prototype, fieldName, {
                configurable: false,
                enumerable: true,
                // TODO: Review the memory cost of this closures
                get: function () {
                    const leafNode = getNodeAtDepth(this.node, this.type.depth, chunkIndex);
                    if (optional && leafNode === zeroNode_zeroNode(0)) {
                        return null;
                    }
                    return fieldType.tree_getFromNode(leafNode);
                },
                set: function (value) {
                    if (optional && value == null) {
                        const leafNode = zeroNode_zeroNode(0);
                        this.tree.setNodeAtDepth(this.type.depth, chunkIndex, leafNode);
                        return;
                    }
                    const leafNodePrev = getNodeAtDepth(this.node, this.type.depth, chunkIndex);
                    const leafNode = leafNodePrev.clone();
                    fieldType.tree_setToNode(leafNode, value);
                    this.tree.setNodeAtDepth(this.type.depth, chunkIndex, leafNode);
                },
            });
        }
        // If the field type is composite, the value to get and set will be another TreeView. The parent TreeView must
        // cache the view itself to retain the caches of the child view. To set a value the view must return a node to
        // set it to the parent tree in the field gindex.
        else if (composite_isCompositeType(fieldType)) {
            Object.defineProperty(CustomProfileTreeView.prototype, fieldName, {
                configurable: false,
                enumerable: true,
                // Returns TreeView of fieldName
                get: function () {
                    const gindex = toGindexBitstring(this.type.depth, chunkIndex);
                    const tree = this.tree.getSubtree(gindex);
                    if (optional && tree.rootNode === zeroNode_zeroNode(0)) {
                        return null;
                    }
                    return fieldType.getView(tree);
                },
                // Expects TreeView of fieldName
                set: function (value) {
                    if (optional && value == null) {
                        this.tree.setNodeAtDepth(this.type.depth, chunkIndex, zeroNode_zeroNode(0));
                    }
                    const node = fieldType.commitView(value);
                    this.tree.setNodeAtDepth(this.type.depth, chunkIndex, node);
                },
            });
        }
        // Should never happen
        else {
            /* istanbul ignore next - unreachable code */
            throw Error(`Unknown fieldType ${fieldType.typeName} for fieldName ${String(fieldName)}`);
        }
    }
    // Change class name
    Object.defineProperty(CustomProfileTreeView, "name", { value: type.typeName, writable: false });
    return CustomProfileTreeView;
}
/**
 * Precompute fixed and variable offsets position for faster deserialization.
 * @returns Does a single pass over all fields and returns:
 * - isFixedLen: If field index [i] is fixed length
 * - fieldRangesFixedLen: For fields with fixed length, their range of bytes
 * - variableOffsetsPosition: Position of the 4 bytes offset for variable size fields
 * - fixedEnd: End of the fixed size range
 * - offsets are relative to the start of serialized active fields, after the Bitvector[N] of optional fields
 */
function profile_computeSerdesData(optionalFields, fields) {
    const isFixedLen = [];
    const fieldRangesFixedLen = [];
    const variableOffsetsPosition = [];
    // should not be optionalFields.uint8Array.length because offsets are relative to the start of serialized active fields
    let pointerFixed = 0;
    let optionalIndex = 0;
    for (const { optional, fieldType } of fields) {
        if (optional && !optionalFields.get(optionalIndex++)) {
            continue;
        }
        isFixedLen.push(fieldType.fixedSize !== null);
        if (fieldType.fixedSize === null) {
            // Variable length
            variableOffsetsPosition.push(pointerFixed);
            pointerFixed += 4;
        }
        else {
            fieldRangesFixedLen.push({ start: pointerFixed, end: pointerFixed + fieldType.fixedSize });
            pointerFixed += fieldType.fixedSize;
        }
    }
    return {
        isFixedLen,
        fieldRangesFixedLen,
        variableOffsetsPosition,
        fixedEnd: pointerFixed,
    };
}
//# sourceMappingURL=profile.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/viewDU/profile.js






class ProfileTreeViewDU extends BasicContainerTreeViewDU {
    type;
    _rootNode;
    constructor(type, _rootNode, cache) {
        super(type, _rootNode, cache);
        this.type = type;
        this._rootNode = _rootNode;
    }
    parseNodesChanged(nodesArray) {
        const indexes = new Array(nodesArray.length);
        const nodes = new Array(nodesArray.length);
        for (const [i, change] of nodesArray.entries()) {
            const { index, node } = change;
            const chunkIndex = this.type.fieldsEntries[index].chunkIndex;
            indexes[i] = chunkIndex;
            nodes[i] = node;
        }
        return { indexes, nodes };
    }
    /**
     * Same method to `type/profile.ts` that call ViewDU.serializeToBytes() of internal fields.
     */
    serializeToBytes(output, offset) {
        this.commit();
        const optionalArr = [];
        for (let index = 0; index < this.type.fieldsEntries.length; index++) {
            const { chunkIndex, optional } = this.type.fieldsEntries[index];
            let node = this.nodes[index];
            if (node === undefined) {
                node = getNodeAtDepth(this._rootNode, this.type.depth, chunkIndex);
                this.nodes[index] = node;
            }
            if (optional) {
                optionalArr.push(node !== zeroNode_zeroNode(0));
            }
        }
        const optionalFields = BitArray.fromBoolArray(optionalArr);
        output.uint8Array.set(optionalFields.uint8Array, offset);
        const { fixedEnd } = profile_computeSerdesData(optionalFields, this.type.fieldsEntries);
        const optionalFieldsLen = optionalFields.uint8Array.length;
        let fixedIndex = offset + optionalFieldsLen;
        let variableIndex = offset + fixedEnd + optionalFieldsLen;
        for (let index = 0; index < this.type.fieldsEntries.length; index++) {
            const { fieldType, optional } = this.type.fieldsEntries[index];
            const node = this.nodes[index];
            // all nodes are populated above
            if (optional && node === zeroNode_zeroNode(0)) {
                continue;
            }
            if (fieldType.fixedSize === null) {
                // write offset relative to the start of serialized active fields, after the Bitvector[N]
                output.dataView.setUint32(fixedIndex, variableIndex - offset - optionalFieldsLen, true);
                fixedIndex += 4;
                // write serialized element to variable section
                // basic types always have fixedSize
                if (composite_isCompositeType(fieldType)) {
                    const view = fieldType.getViewDU(node, this.caches[index]);
                    if (view.serializeToBytes !== undefined) {
                        variableIndex = view.serializeToBytes(output, variableIndex);
                    }
                    else {
                        // some types don't define ViewDU as TreeViewDU, like the UnionType, in that case view.serializeToBytes = undefined
                        variableIndex = fieldType.tree_serializeToBytes(output, variableIndex, node);
                    }
                }
            }
            else {
                fixedIndex = fieldType.tree_serializeToBytes(output, fixedIndex, node);
            }
        }
        return variableIndex;
    }
}
function getProfileTreeViewDUClass(type) {
    class CustomProfileTreeViewDU extends ProfileTreeViewDU {
    }
    // Dynamically define prototype methods
    for (let index = 0; index < type.fieldsEntries.length; index++) {
        const { fieldName, fieldType, chunkIndex, optional } = type.fieldsEntries[index];
        // If the field type is basic, the value to get and set will be the actual 'struct' value (i.e. a JS number).
        // The view must use the tree_getFromNode() and tree_setToNode() methods to persist the struct data to the node,
        // and use the cached views array to store the new node.
        if (isBasicType(fieldType)) {
            Object.defineProperty(CustomProfileTreeViewDU.prototype, fieldName, {
                configurable: false,
                enumerable: true,
                // TODO: Review the memory cost of this closures
                get: function () {
                    // First walk through the tree to get the root node for that index
                    let node = this.nodes[index];
                    if (node === undefined) {
                        node = getNodeAtDepth(this._rootNode, this.type.depth, chunkIndex);
                        this.nodes[index] = node;
                    }
                    if (optional && node === zeroNode_zeroNode(0)) {
                        return null;
                    }
                    return fieldType.tree_getFromNode(node);
                },
                set: function (value) {
                    if (optional && value == null) {
                        this.nodes[index] = zeroNode_zeroNode(0);
                        this.nodesChanged.add(index);
                        return;
                    }
                    // Create new node if current leafNode is not dirty
                    let nodeChanged;
                    if (this.nodesChanged.has(index)) {
                        // TODO: This assumes that node has already been populated
                        nodeChanged = this.nodes[index];
                    }
                    else {
                        const nodePrev = (this.nodes[index] ??
                            getNodeAtDepth(this._rootNode, this.type.depth, chunkIndex));
                        nodeChanged = nodePrev.clone();
                        // Store the changed node in the nodes cache
                        this.nodes[index] = nodeChanged;
                        this.nodesChanged.add(index);
                    }
                    fieldType.tree_setToNode(nodeChanged, value);
                },
            });
        }
        // If the field type is composite, the value to get and set will be another TreeView. The parent TreeView must
        // cache the view itself to retain the caches of the child view. To set a value the view must return a node to
        // set it to the parent tree in the field gindex.
        else if (composite_isCompositeType(fieldType)) {
            Object.defineProperty(CustomProfileTreeViewDU.prototype, fieldName, {
                configurable: false,
                enumerable: true,
                // Returns TreeViewDU of fieldName
                get: function () {
                    const viewChanged = this.viewsChanged.get(index);
                    if (viewChanged) {
                        return viewChanged;
                    }
                    let node = this.nodes[index];
                    if (node === undefined) {
                        node = getNodeAtDepth(this._rootNode, this.type.depth, chunkIndex);
                        this.nodes[index] = node;
                    }
                    if (optional && node === zeroNode_zeroNode(0)) {
                        return null;
                    }
                    // Keep a reference to the new view to call .commit on it latter, only if mutable
                    const view = fieldType.getViewDU(node, this.caches[index]);
                    if (fieldType.isViewMutable) {
                        this.viewsChanged.set(index, view);
                    }
                    // No need to persist the child's view cache since a second get returns this view instance.
                    // The cache is only persisted on commit where the viewsChanged map is dropped.
                    return view;
                },
                // Expects TreeViewDU of fieldName
                set: function (view) {
                    if (optional && view == null) {
                        this.nodes[index] = zeroNode_zeroNode(0);
                        this.nodesChanged.add(index);
                        return;
                    }
                    // When setting a view:
                    // - Not necessary to commit node
                    // - Not necessary to persist cache
                    // Just keeping a reference to the view in this.viewsChanged ensures consistency
                    this.viewsChanged.set(index, view);
                },
            });
        }
        // Should never happen
        else {
            /* istanbul ignore next - unreachable code */
            throw Error(`Unknown fieldType ${fieldType.typeName} for fieldName ${String(fieldName)}`);
        }
    }
    // Change class name
    Object.defineProperty(CustomProfileTreeViewDU, "name", { value: type.typeName, writable: false });
    return CustomProfileTreeViewDU;
}
//# sourceMappingURL=profile.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/type/profile.js










/**
 * Profile: ordered heterogeneous collection of values that inherits merkleization from a base stable container
 * - EIP: https://eips.ethereum.org/EIPS/eip-7495
 * - No reordering of fields for merkleization
 */
class ProfileType extends CompositeType {
    fields;
    opts;
    typeName;
    depth;
    maxChunkCount;
    fixedSize;
    minSize;
    maxSize;
    isList = false;
    isViewMutable = true;
    activeFields;
    // Precomputed data for faster serdes
    fieldsEntries;
    /** End of fixed section of serialized Container */
    fieldsGindex;
    jsonKeyToFieldName;
    /** Cached TreeView constuctor with custom prototype for this Type's properties */
    TreeView;
    TreeViewDU;
    optionalFieldsCount;
    // temporary root to avoid memory allocation
    tempRoot = new Uint8Array(32);
    constructor(fields, activeFields, opts) {
        super();
        this.fields = fields;
        this.opts = opts;
        // Render detailed typeName. Consumers should overwrite since it can get long
        this.typeName = opts?.typeName ?? profile_renderContainerTypeName(fields);
        if (activeFields.getTrueBitIndexes().length !== Object.keys(fields).length) {
            throw new Error("activeFields must have the same number of true bits as fields");
        }
        this.activeFields = activeFields;
        this.maxChunkCount = this.activeFields.bitLen;
        this.depth = maxChunksToDepth(this.maxChunkCount) + 1;
        // Precalculated data for faster serdes
        this.fieldsEntries = [];
        const fieldNames = Object.keys(fields);
        this.optionalFieldsCount = 0;
        for (let i = 0, fieldIx = 0; i < this.activeFields.bitLen; i++) {
            if (!this.activeFields.get(i)) {
                continue;
            }
            const fieldName = fieldNames[fieldIx++];
            const fieldType = fields[fieldName];
            const optional = isOptionalType(fieldType);
            this.fieldsEntries.push({
                fieldName,
                fieldType: toNonOptionalType(fieldType),
                jsonKey: profile_precomputeJsonKey(fieldName, opts?.casingMap, opts?.jsonCase),
                gindex: toGindex(this.depth, BigInt(i)),
                chunkIndex: i,
                optional,
            });
            if (optional) {
                this.optionalFieldsCount++;
            }
        }
        if (this.fieldsEntries.length === 0) {
            throw Error("Container must have > 0 fields");
        }
        // Precalculate for Proofs API
        this.fieldsGindex = {};
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            const { fieldName, chunkIndex } = this.fieldsEntries[i];
            this.fieldsGindex[fieldName] = toGindex(this.depth, BigInt(chunkIndex));
        }
        // To resolve JSON paths in fieldName notation and jsonKey notation
        this.jsonKeyToFieldName = {};
        for (const { fieldName, jsonKey } of this.fieldsEntries) {
            this.jsonKeyToFieldName[jsonKey] = fieldName;
        }
        const { minLen, maxLen, fixedSize } = profile_precomputeSizes(fields);
        this.minSize = minLen;
        this.maxSize = maxLen;
        this.fixedSize = fixedSize;
        // TODO: This options are necessary for ContainerNodeStruct to override this.
        // Refactor this constructor to allow customization without pollutin the options
        this.TreeView = opts?.getProfileTreeViewClass?.(this) ?? getProfileTreeViewClass(this);
        this.TreeViewDU = opts?.getProfileTreeViewDUClass?.(this) ?? getProfileTreeViewDUClass(this);
        const fieldBytes = this.activeFields.bitLen * 32;
        this.blocksBuffer = new Uint8Array(Math.ceil(fieldBytes / 64) * 64);
    }
    static named(fields, activeFields, opts) {
        return new (namedClass(ProfileType, opts.typeName))(fields, activeFields, opts);
    }
    defaultValue() {
        const value = {};
        for (const { fieldName, fieldType, optional } of this.fieldsEntries) {
            value[fieldName] = (optional ? null : fieldType.defaultValue());
        }
        return value;
    }
    getView(tree) {
        return new this.TreeView(this, tree);
    }
    getViewDU(node, cache) {
        return new this.TreeViewDU(this, node, cache);
    }
    cacheOfViewDU(view) {
        return view.cache;
    }
    commitView(view) {
        return view.node;
    }
    commitViewDU(view) {
        view.commit();
        return view.node;
    }
    // Serialization + deserialization
    // -------------------------------
    // Containers can mix fixed length and variable length data.
    //
    // Fixed part                         Variable part
    // [field1 offset][field2 data       ][field1 data               ]
    // [0x000000c]    [0xaabbaabbaabbaabb][0xffffffffffffffffffffffff]
    value_serializedSize(value) {
        let totalSize = Math.ceil(this.optionalFieldsCount / 8);
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            const { fieldName, fieldType, optional } = this.fieldsEntries[i];
            if (optional && value[fieldName] == null) {
                continue;
            }
            // Offset (4 bytes) + size
            totalSize +=
                fieldType.fixedSize === null ? 4 + fieldType.value_serializedSize(value[fieldName]) : fieldType.fixedSize;
        }
        return totalSize;
    }
    value_serializeToBytes(output, offset, value) {
        const optionalFields = BitArray.fromBitLen(this.optionalFieldsCount);
        let optionalIndex = 0;
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            const { fieldName, optional } = this.fieldsEntries[i];
            if (optional) {
                optionalFields.set(optionalIndex++, value[fieldName] !== null);
            }
        }
        output.uint8Array.set(optionalFields.uint8Array, offset);
        const { fixedEnd } = profile_computeSerdesData(optionalFields, this.fieldsEntries);
        const optionalFieldsLen = optionalFields.uint8Array.length;
        let fixedIndex = offset + optionalFieldsLen;
        let variableIndex = offset + fixedEnd + optionalFieldsLen;
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            const { fieldName, fieldType, optional } = this.fieldsEntries[i];
            // skip optional fields with nullish values
            if (optional && value[fieldName] == null) {
                continue;
            }
            if (fieldType.fixedSize === null) {
                // write offset relative to the start of serialized active fields, after the Bitvector[N]
                output.dataView.setUint32(fixedIndex, variableIndex - offset - optionalFieldsLen, true);
                fixedIndex += 4;
                // write serialized element to variable section
                variableIndex = fieldType.value_serializeToBytes(output, variableIndex, value[fieldName]);
            }
            else {
                fixedIndex = fieldType.value_serializeToBytes(output, fixedIndex, value[fieldName]);
            }
        }
        return variableIndex;
    }
    value_deserializeFromBytes(data, start, end, reuseBytes) {
        const { optionalFields, fieldRanges } = this.getFieldRanges(data, start, end);
        const value = {};
        const optionalFieldsLen = optionalFields.uint8Array.length;
        start += optionalFieldsLen;
        let optionalIndex = 0;
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            const { fieldName, fieldType, optional } = this.fieldsEntries[i];
            if (optional && !optionalFields.get(optionalIndex++)) {
                value[fieldName] = null;
                continue;
            }
            const fieldRange = fieldRanges[i];
            value[fieldName] = fieldType.value_deserializeFromBytes(data, start + fieldRange.start, start + fieldRange.end, reuseBytes);
        }
        return value;
    }
    tree_serializedSize(node) {
        let totalSize = Math.ceil(this.optionalFieldsCount / 8);
        const nodes = getNodesAtDepth(node, this.depth, 0, this.activeFields.bitLen);
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            const { fieldType, chunkIndex, optional } = this.fieldsEntries[i];
            const node = nodes[chunkIndex];
            // zeroNode() means optional field is null, it's different from a node with all zeros
            if (optional && node === zeroNode_zeroNode(0)) {
                continue;
            }
            // Offset (4 bytes) + size
            totalSize += fieldType.fixedSize === null ? 4 + fieldType.tree_serializedSize(node) : fieldType.fixedSize;
        }
        return totalSize;
    }
    tree_serializeToBytes(output, offset, node) {
        const optionalFields = BitArray.fromBitLen(this.optionalFieldsCount);
        const optionalFieldsLen = optionalFields.uint8Array.length;
        const nodes = getNodesAtDepth(node, this.depth, 0, this.activeFields.bitLen);
        let optionalIndex = -1;
        if (this.optionalFieldsCount > 0) {
            // 1st loop to compute optional fields
            for (let i = 0; i < this.fieldsEntries.length; i++) {
                const { chunkIndex, optional } = this.fieldsEntries[i];
                const node = nodes[chunkIndex];
                if (optional) {
                    optionalIndex++;
                    if (node !== zeroNode_zeroNode(0)) {
                        optionalFields.set(optionalIndex, true);
                    }
                }
            }
        }
        output.uint8Array.set(optionalFields.uint8Array, offset);
        const { fixedEnd } = profile_computeSerdesData(optionalFields, this.fieldsEntries);
        let fixedIndex = offset + optionalFieldsLen;
        let variableIndex = offset + fixedEnd + optionalFieldsLen;
        // 2nd loop to serialize fields
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            const { fieldType, chunkIndex, optional } = this.fieldsEntries[i];
            const node = nodes[chunkIndex];
            if (optional && node === zeroNode_zeroNode(0)) {
                continue;
            }
            if (fieldType.fixedSize === null) {
                // write offset relative to the start of serialized active fields, after the Bitvector[N]
                output.dataView.setUint32(fixedIndex, variableIndex - offset - optionalFieldsLen, true);
                fixedIndex += 4;
                // write serialized element to variable section
                variableIndex = fieldType.tree_serializeToBytes(output, variableIndex, node);
            }
            else {
                fixedIndex = fieldType.tree_serializeToBytes(output, fixedIndex, node);
            }
        }
        return variableIndex;
    }
    tree_deserializeFromBytes(data, start, end) {
        const { optionalFields, fieldRanges } = this.getFieldRanges(data, start, end);
        const nodes = new Array(this.activeFields.bitLen).fill(zeroNode_zeroNode(0));
        const optionalFieldsLen = optionalFields.uint8Array.length;
        start += optionalFieldsLen;
        let optionalIndex = -1;
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            const { fieldType, chunkIndex, optional } = this.fieldsEntries[i];
            if (optional) {
                optionalIndex++;
                if (!optionalFields.get(optionalIndex)) {
                    continue;
                }
            }
            const fieldRange = fieldRanges[i];
            nodes[chunkIndex] = fieldType.tree_deserializeFromBytes(data, start + fieldRange.start, start + fieldRange.end);
        }
        const root = new node_BranchNode(subtreeFillToContents(nodes, this.depth - 1), zeroNode_zeroNode(0));
        return setActiveFields(root, this.activeFields);
    }
    // Merkleization
    // hashTreeRoot is the same to parent as it call hashTreeRootInto()
    hashTreeRootInto(value, output, offset, safeCache = false) {
        // Return cached mutable root if any
        if (this.cachePermanentRootStruct) {
            const cachedRoot = value[symbolCachedPermanentRoot];
            if (cachedRoot) {
                output.set(cachedRoot, offset);
                return;
            }
        }
        const blocksBytes = this.getBlocksBytes(value);
        merkleizeBlocksBytes(blocksBytes, this.maxChunkCount, this.tempRoot, 0);
        mixInActiveFields(this.tempRoot, this.activeFields, output, offset);
        if (this.cachePermanentRootStruct) {
            cacheRoot(value, output, offset, safeCache);
        }
    }
    getBlocksBytes(struct) {
        this.blocksBuffer.fill(0);
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            const { fieldName, fieldType, chunkIndex, optional } = this.fieldsEntries[i];
            if (optional && struct[fieldName] == null) {
                this.blocksBuffer.set(zeroHash_zeroHash(0), chunkIndex * 32);
            }
            else {
                fieldType.hashTreeRootInto(struct[fieldName], this.blocksBuffer, chunkIndex * 32);
            }
        }
        // remaining bytes are zeroed as we never write them
        return this.blocksBuffer;
    }
    // Proofs
    /** INTERNAL METHOD: For view's API, create proof from a tree */
    getPropertyGindex(prop) {
        const gindex = this.fieldsGindex[prop] ?? this.fieldsGindex[this.jsonKeyToFieldName[prop]];
        if (gindex === undefined)
            throw Error(`Unknown container property ${prop}`);
        return gindex;
    }
    getPropertyType(prop) {
        const type = this.fields[prop] ?? this.fields[this.jsonKeyToFieldName[prop]];
        if (type === undefined)
            throw Error(`Unknown container property ${prop}`);
        return type;
    }
    getIndexProperty(index) {
        if (index >= this.fieldsEntries.length) {
            return null;
        }
        return this.fieldsEntries[index].fieldName;
    }
    tree_getLeafGindices(rootGindex, rootNode) {
        const gindices = [];
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            const { fieldName, fieldType } = this.fieldsEntries[i];
            const fieldGindex = this.fieldsGindex[fieldName];
            const fieldGindexFromRoot = gindex_concatGindices([rootGindex, fieldGindex]);
            if (fieldType.isBasic) {
                gindices.push(fieldGindexFromRoot);
            }
            else {
                const compositeType = fieldType;
                if (fieldType.fixedSize === null) {
                    if (!rootNode) {
                        throw new Error("variable type requires tree argument to get leaves");
                    }
                    for (const g of compositeType.tree_getLeafGindices(fieldGindexFromRoot, getNode(rootNode, fieldGindex)))
                        gindices.push(g);
                }
                else {
                    for (const g of compositeType.tree_getLeafGindices(fieldGindexFromRoot))
                        gindices.push(g);
                }
            }
        }
        return gindices;
    }
    // JSON
    fromJson(json) {
        if (typeof json !== "object") {
            throw Error("JSON must be of type object");
        }
        if (json === null) {
            throw Error("JSON must not be null");
        }
        const value = {};
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            const { fieldName, fieldType, jsonKey } = this.fieldsEntries[i];
            const jsonValue = json[jsonKey];
            if (jsonValue === undefined) {
                throw Error(`JSON expected key ${jsonKey} is undefined`);
            }
            value[fieldName] = fieldType.fromJson(jsonValue);
        }
        return value;
    }
    toJson(value) {
        const json = {};
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            const { fieldName, fieldType, jsonKey } = this.fieldsEntries[i];
            json[jsonKey] = fieldType.toJson(value[fieldName]);
        }
        return json;
    }
    clone(value) {
        const newValue = {};
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            const { fieldName, fieldType } = this.fieldsEntries[i];
            newValue[fieldName] = fieldType.clone(value[fieldName]);
        }
        return newValue;
    }
    equals(a, b) {
        for (let i = 0; i < this.fieldsEntries.length; i++) {
            const { fieldName, fieldType } = this.fieldsEntries[i];
            if (!fieldType.equals(a[fieldName], b[fieldName])) {
                return false;
            }
        }
        return true;
    }
    /**
     * Deserializer helper: Returns the bytes ranges of all fields, both variable and fixed size.
     * Fields may not be contiguous in the serialized bytes, so the returned ranges are [start, end].
     * - For fixed size fields re-uses the pre-computed values this.fieldRangesFixedLen
     * - For variable size fields does a first pass over the fixed section to read offsets
     * - offsets are relative to the start of serialized active fields, after the Bitvector[N]
     */
    getFieldRanges(data, start, end) {
        const optionalFieldsByteLen = Math.ceil(this.optionalFieldsCount / 8);
        const optionalFields = new BitArray(data.uint8Array.subarray(start, start + optionalFieldsByteLen), this.optionalFieldsCount);
        const { variableOffsetsPosition, fixedEnd, fieldRangesFixedLen, isFixedLen } = profile_computeSerdesData(optionalFields, this.fieldsEntries);
        if (variableOffsetsPosition.length === 0) {
            // Validate fixed length container
            const size = end - start;
            if (size !== fixedEnd + optionalFieldsByteLen) {
                throw Error(`${this.typeName} size ${size} not equal fixed end plus optionalFieldsByteLen ${fixedEnd + optionalFieldsByteLen}`);
            }
            return { optionalFields, fieldRanges: fieldRangesFixedLen };
        }
        // Read offsets in one pass
        const offsets = profile_readVariableOffsets(data.dataView, start, end, optionalFieldsByteLen, fixedEnd, variableOffsetsPosition);
        offsets.push(end - start - optionalFieldsByteLen); // The offsets are relative to the start of serialized optional fields
        // Merge fieldRangesFixedLen + offsets in one array
        let variableIdx = 0;
        let fixedIdx = 0;
        const fieldRanges = new Array(isFixedLen.length);
        for (let i = 0; i < isFixedLen.length; i++) {
            if (isFixedLen[i]) {
                // push from fixLen ranges ++
                fieldRanges[i] = fieldRangesFixedLen[fixedIdx++];
            }
            else {
                // push from varLen ranges ++
                fieldRanges[i] = { start: offsets[variableIdx], end: offsets[variableIdx + 1] };
                variableIdx++;
            }
        }
        return { optionalFields, fieldRanges };
    }
}
/**
 * Returns the byte ranges of all variable size fields.
 * Offsets are relative to the start of serialized active fields, after the Bitvector[N]
 */
function profile_readVariableOffsets(data, start, end, optionalFieldsEnd, fixedEnd, variableOffsetsPosition) {
    // Since variable-sized values can be interspersed with fixed-sized values, we precalculate
    // the offset indices so we can more easily deserialize the fields in once pass first we get the fixed sizes
    // Note: `fixedSizes[i] = null` if that field has variable length
    const size = end - start;
    const optionalFieldsByteLen = optionalFieldsEnd - start;
    // with the fixed sizes, we can read the offsets, and store for our single pass
    const offsets = new Array(variableOffsetsPosition.length);
    for (let i = 0; i < variableOffsetsPosition.length; i++) {
        const offset = data.getUint32(start + variableOffsetsPosition[i] + optionalFieldsByteLen, true);
        // Validate offsets. If the list is empty the offset points to the end of the buffer, offset == size
        if (offset > size) {
            throw new Error(`Offset out of bounds ${offset} > ${size}`);
        }
        if (i === 0) {
            if (offset !== fixedEnd) {
                throw new Error(`First offset must equal to fixedEnd ${offset} != ${fixedEnd}`);
            }
        }
        else {
            if (offset < offsets[i - 1]) {
                throw new Error(`Offsets must be increasing ${offset} < ${offsets[i - 1]}`);
            }
        }
        offsets[i] = offset;
    }
    return offsets;
}
/**
 * Precompute sizes of the Container doing one pass over fields
 */
function profile_precomputeSizes(fields) {
    let minLen = 0;
    let maxLen = 0;
    let fixedSize = 0;
    for (const fieldType of Object.values(fields)) {
        minLen += fieldType.minSize;
        maxLen += fieldType.maxSize;
        if (fieldType.fixedSize === null) {
            // +4 for the offset
            minLen += 4;
            maxLen += 4;
            fixedSize = null;
        }
        else if (fixedSize !== null) {
            fixedSize += fieldType.fixedSize;
        }
    }
    return { minLen, maxLen, fixedSize };
}
/**
 * Compute the JSON key for each fieldName. There will exist a single JSON representation for each type.
 * To transform JSON payloads to a casing that is different from the type's defined use external tooling.
 */
function profile_precomputeJsonKey(fieldName, casingMap, jsonCase) {
    if (casingMap) {
        const keyFromCaseMap = casingMap[fieldName];
        if (keyFromCaseMap === undefined) {
            throw Error(`casingMap[${String(fieldName)}] not defined`);
        }
        return keyFromCaseMap;
    }
    if (jsonCase)
        return Case[jsonCase](fieldName);
    return fieldName;
}
/**
 * Render field typeNames for a detailed typeName of this Container
 */
function profile_renderContainerTypeName(fields, prefix = "Profile") {
    const fieldNames = Object.keys(fields);
    const fieldTypeNames = fieldNames
        .map((fieldName) => `${String(fieldName)}: ${fields[fieldName].typeName}`)
        .join(", ");
    return `${prefix}({${fieldTypeNames}})`;
}
//# sourceMappingURL=profile.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/util/upgrade.js

/** Upgrade the current View/ViewDU to a root node of new type */
// biome-ignore lint/suspicious/noExplicitAny: We need to use `any` here explicitly
function upgradeToNewType(rootNode, oldType, newType) {
    const newFieldsCount = newType.fieldsEntries.length;
    const currentFieldsCount = oldType.fieldsEntries.length;
    if (newFieldsCount < currentFieldsCount) {
        throw Error(`Cannot convert to a type with fewer fields: ${newFieldsCount} < ${currentFieldsCount}`);
    }
    if (newType.depth === oldType.depth) {
        // no need to grow the tree
        return rootNode;
    }
    // grow the tree
    let node = rootNode;
    for (let depth = oldType.depth; depth < newType.depth; depth++) {
        node = new BranchNode(node, zeroNode(depth));
    }
    return node;
}
//# sourceMappingURL=upgrade.js.map
;// CONCATENATED MODULE: ./node_modules/@chainsafe/ssz/lib/index.js
// Types


























// Base types



// Base type classes








// Values


// Utils



// others

//# sourceMappingURL=index.js.map

/***/ }),

/***/ 3815:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  lY: () => (/* binding */ keccak_256)
});

// UNUSED EXPORTS: Keccak, _keccakP1600BI, keccakP, keccak_224, keccak_384, keccak_512, sha3_224, sha3_256, sha3_384, sha3_512, shake128, shake128_32, shake256, shake256_64

;// CONCATENATED MODULE: ./node_modules/@noble/hashes/utils.js
/**
 * Checks if something is Uint8Array. Be careful: nodejs Buffer will return true.
 * @param a - value to test
 * @returns `true` when the value is a Uint8Array-compatible view.
 * @example
 * Check whether a value is a Uint8Array-compatible view.
 * ```ts
 * isBytes(new Uint8Array([1, 2, 3]));
 * ```
 */
function isBytes(a) {
    // Plain `instanceof Uint8Array` is too strict for some Buffer / proxy / cross-realm cases.
    // The fallback still requires a real ArrayBuffer view, so plain
    // JSON-deserialized `{ constructor: ... }` spoofing is rejected, and
    // `BYTES_PER_ELEMENT === 1` keeps the fallback on byte-oriented views.
    return (a instanceof Uint8Array ||
        (ArrayBuffer.isView(a) &&
            a.constructor.name === 'Uint8Array' &&
            'BYTES_PER_ELEMENT' in a &&
            a.BYTES_PER_ELEMENT === 1));
}
// Shared error-message prefix builder. Only called on throw paths, so assert
// success paths never pay for the string concatenation.
const atitle = (title) => (title ? `"${title}" ` : '');
const hasOwn = (o, k) => Object.prototype.hasOwnProperty.call(o, k);
/**
 * Asserts something is a non-negative integer.
 * @param n - number to validate
 * @param title - label included in thrown errors
 * @returns The validated number.
 * @throws On wrong argument types. {@link TypeError}
 * @throws On wrong argument ranges or values. {@link RangeError}
 * @example
 * Validate a non-negative integer option.
 * ```ts
 * anumber(32, 'length');
 * ```
 */
function utils_anumber(n, title = '') {
    if (typeof n !== 'number')
        throw new TypeError(atitle(title) + 'expected number, got ' + typeof n);
    if (!Number.isSafeInteger(n) || n < 0)
        throw new RangeError(atitle(title) + 'expected integer >= 0, got ' + n);
    return n;
}
/**
 * Validates an output length for APIs that allocate their own output.
 * @param length - Requested number of bytes.
 * @param title - Argument name used in errors.
 * @returns The validated length.
 * @throws If the length is not a number. {@link TypeError}
 * @throws If the length is invalid or reaches 512 MiB. {@link RangeError}
 * @example
 * ```ts
 * import { _checkOutputLength } from '@noble/hashes/utils.js';
 * const out = new Uint8Array(_checkOutputLength(32));
 * ```
 * @internal
 */
function utils_checkOutputLength(length, title = 'outputLen') {
    utils_anumber(length, title);
    if (length >= 2 ** 29)
        throw new RangeError(atitle(title) + 'expected fewer than 2^29 bytes');
    return length;
}
/**
 * Asserts something is a boolean.
 * @param value - value to validate
 * @param title - label included in thrown errors
 * @returns The validated boolean.
 * @throws On wrong argument types. {@link TypeError}
 * @example
 * Validate a boolean option.
 * ```ts
 * abool(true, 'enableXOF');
 * ```
 */
function utils_abool(value, title = '') {
    if (typeof value !== 'boolean')
        throw new TypeError(atitle(title) + 'expected boolean, got type=' + typeof value);
    return value;
}
/**
 * Asserts something is Uint8Array.
 * @param value - value to validate
 * @param length - optional exact length constraint
 * @param title - label included in thrown errors
 * @returns The validated byte array.
 * @throws On wrong argument types. {@link TypeError}
 * @throws On wrong argument ranges or values. {@link RangeError}
 * @example
 * Validate that a value is a byte array.
 * ```ts
 * abytes(new Uint8Array([1, 2, 3]));
 * ```
 */
function utils_abytes(value, length, title = '') {
    // Success path first: this runs at the start of every update() / digestInto(), and the
    // common `abytes(data)` form must not pay for length handling it does not use.
    if (isBytes(value) && (length === undefined || value.length === length))
        return value;
    // Error path: recompute freely to build the exact message.
    if (length !== undefined)
        utils_anumber(length, 'length');
    const bytes = isBytes(value);
    const ofLen = length !== undefined ? ` of length ${length}` : '';
    const got = bytes ? `length=${value.length}` : `type=${typeof value}`;
    const message = atitle(title) + 'expected Uint8Array' + ofLen + ', got ' + got;
    if (!bytes)
        throw new TypeError(message);
    throw new RangeError(message);
}
/**
 * Copies bytes into a fresh Uint8Array.
 * Buffer-style slices can alias the same backing store, so callers that need ownership should copy.
 * @param bytes - source bytes to clone
 * @returns Freshly allocated copy of `bytes`.
 * @throws On wrong argument types. {@link TypeError}
 * @example
 * Clone a byte array before mutating it.
 * ```ts
 * const copy = copyBytes(new Uint8Array([1, 2, 3]));
 * ```
 */
function copyBytes(bytes) {
    // `Uint8Array.from(...)` would also accept arrays / other typed arrays. Keep this helper strict
    // because callers use it at byte-validation boundaries before mutating the detached copy.
    return Uint8Array.from(utils_abytes(bytes));
}
/**
 * Asserts something is a wrapped hash constructor.
 * @param h - hash constructor to validate
 * @throws On wrong argument types or invalid hash wrapper shape. {@link TypeError}
 * @throws On invalid hash metadata ranges or values. {@link RangeError}
 * @throws If the hash metadata allows empty outputs or block sizes. {@link Error}
 * @example
 * Validate a callable hash wrapper.
 * ```ts
 * import { ahash } from '@noble/hashes/utils.js';
 * import { sha256 } from '@noble/hashes/sha2.js';
 * ahash(sha256);
 * ```
 */
function ahash(h) {
    if (typeof h !== 'function' || typeof h.create !== 'function')
        throw new TypeError('expected hash wrapped by utils.createHasher');
    if (Object.prototype.hasOwnProperty.call(h, 'tupleMode') && h.tupleMode)
        throw new TypeError('expected a byte-stream hash');
    utils_anumber(h.outputLen);
    utils_anumber(h.blockLen);
    // HMAC and KDF callers treat these as real byte lengths; allowing zero lets fake wrappers pass
    // validation and can produce empty outputs instead of failing fast.
    if (h.outputLen < 1 || h.blockLen < 1)
        throw new Error('hash blockLen / outputLen must be >= 1');
}
// Brand check via the built-in tag: plain, null-prototype, class-instance, cross-realm and Proxy
// objects all report "[object Object]"; exotic built-ins (Date, Map, RegExp, Error, Promise, boxed
// primitives, ArrayBuffer, typed arrays, arguments...) report their own tag and are rejected
// instead of being silently treated as an empty options object.
const aobject = (value, label) => {
    if (value === null ||
        typeof value !== 'object' ||
        Array.isArray(value) ||
        Object.prototype.toString.call(value) !== '[object Object]')
        throw new TypeError(atitle(label === 'object' ? '' : label) + 'expected object, got type=' + typeof value);
};
const aopts = (value, label) => {
    aobject(value, label);
    // Prototype does not matter (class instances, null-prototype and cross-realm objects are
    // fine); known keys are checked one by one in checkOpts() instead.
    if (ArrayBuffer.isView(value))
        throw new TypeError(`"${label}" expected object, got ArrayBuffer view`);
    // Object.assign() treats an own "__proto__" source key as a write to the target's legacy
    // prototype setter. Reject it before merging so inherited option values cannot be injected.
    if (hasOwn(value, '__proto__'))
        throw new TypeError(`"${label}.__proto__" is not allowed`);
};
/**
 * Asserts a hash instance has not been destroyed or finished.
 * @param instance - hash instance to validate
 * @param checkFinished - whether to reject finalized instances
 * @throws If `checkFinished` is not a boolean. {@link TypeError}
 * @throws If the hash instance has already been destroyed or finalized. {@link Error}
 * @example
 * Validate that a hash instance is still usable.
 * ```ts
 * import { aexists } from '@noble/hashes/utils.js';
 * import { sha256 } from '@noble/hashes/sha2.js';
 * const hash = sha256.create();
 * aexists(hash);
 * ```
 */
function utils_aexists(instance, checkFinished = true) {
    // Runs on every update()/digestInto(); the flags are library-owned booleans, so only their
    // truthiness is checked - re-validating their type per call was pure hot-path overhead.
    // `checkFinished` is caller-provided, so it must still be a real boolean.
    if (checkFinished !== true && checkFinished !== false)
        throw new TypeError('"checkFinished" expected boolean, got type=' + typeof checkFinished);
    if (instance.destroyed)
        throw new Error('hash was destroyed');
    if (checkFinished && instance.finished)
        throw new Error('digest() was already called');
}
/**
 * Asserts output is a sufficiently-sized byte array.
 * @param out - destination buffer
 * @param instance - hash instance providing output length
 * Oversized buffers are allowed; downstream code only promises to fill the first `outputLen` bytes.
 * @throws On wrong argument types. {@link TypeError}
 * @throws On wrong argument ranges or values. {@link RangeError}
 * @example
 * Validate a caller-provided digest buffer.
 * ```ts
 * import { aoutput } from '@noble/hashes/utils.js';
 * import { sha256 } from '@noble/hashes/sha2.js';
 * const hash = sha256.create();
 * aoutput(new Uint8Array(hash.outputLen), hash);
 * ```
 */
function utils_aoutput(out, instance) {
    utils_abytes(out, undefined, 'output');
    // `outputLen` is a library-owned readonly number; the negated comparison keeps failing fast
    // when it is missing/NaN (comparisons with undefined/NaN are false) without an anumber() call.
    const min = instance.outputLen;
    if (!(out.length >= min)) {
        throw new RangeError('"output" expected length >= ' + min);
    }
}
/**
 * Casts a typed array view to Uint8Array.
 * @param arr - source typed array
 * @returns Uint8Array view over the same buffer.
 * @example
 * Reinterpret a typed array as bytes.
 * ```ts
 * u8(new Uint32Array([1, 2]));
 * ```
 */
function u8(arr) {
    return new Uint8Array(arr.buffer, arr.byteOffset, arr.byteLength);
}
/**
 * Casts a typed array view to Uint32Array.
 * `arr.byteOffset` must already be 4-byte aligned or the platform
 * Uint32Array constructor will throw.
 * @param arr - source typed array
 * @returns Uint32Array view over the same buffer.
 * @example
 * Reinterpret a byte array as 32-bit words.
 * ```ts
 * u32(new Uint8Array(8));
 * ```
 */
function u32(arr) {
    return new Uint32Array(arr.buffer, arr.byteOffset, Math.floor(arr.byteLength / 4));
}
/**
 * Signed word view for SHA-3 and scrypt. Keep byte lengths full-width for large inputs.
 * @param arr - source view with a four-byte-aligned offset
 * @returns Signed view over the complete words in the source.
 * @internal
 */
function utils_i32(arr) {
    return new Int32Array(arr.buffer, arr.byteOffset, Math.floor(arr.byteLength / 4));
}
/**
 * Zeroizes typed arrays in place. Warning: JS provides no guarantees.
 * @param arrays - arrays to overwrite with zeros
 * @example
 * Zeroize sensitive buffers in place.
 * ```ts
 * clean(new Uint8Array([1, 2, 3]));
 * ```
 */
function clean(...arrays) {
    for (let i = 0; i < arrays.length; i++) {
        arrays[i].fill(0);
    }
}
/**
 * Creates a DataView for byte-level manipulation.
 * @param arr - source typed array
 * @returns DataView over the same buffer region.
 * @example
 * Create a DataView over an existing buffer.
 * ```ts
 * createView(new Uint8Array(4));
 * ```
 */
function createView(arr) {
    return new DataView(arr.buffer, arr.byteOffset, arr.byteLength);
}
/**
 * Rotate-right operation for uint32 values.
 * @param word - source word
 * @param shift - shift amount in bits
 * @returns Rotated word.
 * @example
 * Rotate a 32-bit word to the right.
 * ```ts
 * rotr(0x12345678, 8);
 * ```
 */
function rotr(word, shift) {
    return (word << (32 - shift)) | (word >>> shift);
}
/**
 * Rotate-left operation for uint32 values.
 * @param word - source word
 * @param shift - shift amount in bits
 * @returns Rotated word.
 * @example
 * Rotate a 32-bit word to the left.
 * ```ts
 * rotl(0x12345678, 8);
 * ```
 */
function rotl(word, shift) {
    return (word << shift) | ((word >>> (32 - shift)) >>> 0);
}
/** Whether the current platform is little-endian. */
const utils_isLE = /* @__PURE__ */ (() => new Uint8Array(new Uint32Array([0x11223344]).buffer)[0] === 0x44)();
/**
 * Byte-swap operation for uint32 values.
 * @param word - source word
 * @returns Word with reversed byte order.
 * @example
 * Reverse the byte order of a 32-bit word.
 * ```ts
 * byteSwap(0x11223344);
 * ```
 */
function byteSwap(word) {
    return (((word << 24) & 0xff000000) |
        ((word << 8) & 0xff0000) |
        ((word >>> 8) & 0xff00) |
        ((word >>> 24) & 0xff));
}
/**
 * Conditionally byte-swaps one 32-bit word on big-endian platforms.
 * @param n - source word
 * @returns Original or byte-swapped word depending on platform endianness.
 * @example
 * Normalize a 32-bit word for host endianness.
 * ```ts
 * swap8IfBE(0x11223344);
 * ```
 */
const swap8IfBE = (/* unused pure expression or super */ null && (utils_isLE
    ? (n) => n
    : (n) => byteSwap(n) >>> 0));
/**
 * Byte-swaps every word of a Uint32Array in place.
 * @param arr - array to mutate
 * @returns The same array after mutation; callers pass live state arrays here.
 * @example
 * Reverse the byte order of every word in place.
 * ```ts
 * byteSwap32(new Uint32Array([0x11223344]));
 * ```
 */
function byteSwap32(arr) {
    for (let i = 0; i < arr.length; i++) {
        arr[i] = byteSwap(arr[i]);
    }
    return arr;
}
/**
 * Conditionally byte-swaps a Uint32Array on big-endian platforms.
 * @param u - array to normalize for host endianness
 * @returns Original or byte-swapped array depending on platform endianness.
 *   On big-endian runtimes this mutates `u` in place via `byteSwap32(...)`.
 * @example
 * Normalize a word array for host endianness.
 * ```ts
 * swap32IfBE(new Uint32Array([0x11223344]));
 * ```
 */
const utils_swap32IfBE = utils_isLE
    ? (u) => u
    : byteSwap32;
// Built-in hex conversion https://caniuse.com/mdn-javascript_builtins_uint8array_fromhex
const hasHexBuiltin = /* @__PURE__ */ (/* unused pure expression or super */ null && ((() => 
// @ts-ignore
typeof Uint8Array.from([]).toHex === 'function' && typeof Uint8Array.fromHex === 'function')()));
// Array where index 0xf0 (240) is mapped to string 'f0'
const hexes = /* @__PURE__ */ Array.from({ length: 256 }, (_, i) => i.toString(16).padStart(2, '0'));
/**
 * Convert byte array to hex string.
 * Uses the built-in function when available and assumes it matches the tested
 * fallback semantics.
 * @param bytes - bytes to encode
 * @returns Lowercase hexadecimal string.
 * @throws On wrong argument types. {@link TypeError}
 * @example
 * Convert bytes to lowercase hexadecimal.
 * ```ts
 * bytesToHex(Uint8Array.from([0xca, 0xfe, 0x01, 0x23])); // 'cafe0123'
 * ```
 */
function bytesToHex(bytes) {
    utils_abytes(bytes);
    // @ts-ignore
    if (hasHexBuiltin)
        return bytes.toHex();
    // `hex += hexes[byte]` per byte would keep millions of tiny string pieces alive for large
    // inputs. Joining 4096 bytes at a time adds one flat string per batch instead.
    // for-of (not an index loop) throws TypeError on detached buffers instead of returning ''.
    const batch = [];
    let hex = '';
    for (const byte of bytes) {
        batch.push(hexes[byte]);
        if (batch.length === 4096) {
            hex += batch.join('');
            batch.length = 0;
        }
    }
    return hex + batch.join('');
}
// Strict ASCII nibble parser: non-ASCII hex lookalikes are rejected as undefined.
// ASCII codes: '0'..'9' = 48..57, 'A'..'F' = 65..70, 'a'..'f' = 97..102.
// prettier-ignore
function asciiToBase16(ch) {
    return ch >= 48 && ch <= 57 ? ch - 48 // '2' => 50-48
        : ch >= 65 && ch <= 70 ? ch - (65 - 10) // 'B' => 66-(65-10)
            : ch >= 97 && ch <= 102 ? ch - (97 - 10) // 'b' => 98-(97-10)
                : undefined;
}
/**
 * Convert hex string to byte array. Uses built-in function, when available.
 * @param hex - hexadecimal string to decode
 * @returns Decoded bytes.
 * @throws On wrong argument types. {@link TypeError}
 * @throws On wrong argument ranges or values. {@link RangeError}
 * @example
 * Decode lowercase hexadecimal into bytes.
 * ```ts
 * hexToBytes('cafe0123'); // Uint8Array.from([0xca, 0xfe, 0x01, 0x23])
 * ```
 */
function hexToBytes(hex) {
    if (typeof hex !== 'string')
        throw new TypeError('hex string expected, got ' + typeof hex);
    if (hasHexBuiltin) {
        try {
            return Uint8Array.fromHex(hex);
        }
        catch (error) {
            if (error instanceof SyntaxError)
                throw new RangeError(error.message);
            throw error;
        }
    }
    const hl = hex.length;
    const al = hl / 2;
    if (hl % 2)
        throw new RangeError('hex string expected, got unpadded hex of length ' + hl);
    const array = new Uint8Array(al);
    for (let ai = 0, hi = 0; ai < al; ai++, hi += 2) {
        const n1 = asciiToBase16(hex.charCodeAt(hi)); // parse first char, multiply it by 16
        const n2 = asciiToBase16(hex.charCodeAt(hi + 1)); // parse second char
        if (n1 === undefined || n2 === undefined) {
            const char = hex[hi] + hex[hi + 1];
            throw new RangeError('hex string expected, got non-hex character "' + char + '" at index ' + hi);
        }
        array[ai] = n1 * 16 + n2; // example: 'A9' => 10*16 + 9
    }
    return array;
}
/**
 * Yields to the host task scheduler so timers, I/O, and rendering can make progress.
 * Uses the Web Scheduling API when available or `setTimeout` as a cross-platform fallback.
 * Host-task yields are much slower than microtasks (roughly 1ms with the timer fallback), so
 * async loops should use `asyncTick >= 10` to amortize scheduling overhead to about 10% while
 * still allowing other event-loop work to proceed.
 * @param onReject - optional cleanup invoked only if the host yield fails
 * @example
 * Yield to the next scheduler tick.
 * ```ts
 * await nextTick();
 * ```
 */
function nextTick(onReject) {
    const host = globalThis;
    if (typeof host.scheduler?.yield === 'function') {
        const promise = host.scheduler.yield();
        // Keep the original scheduler rejection; this handler exists only for cleanup.
        if (onReject)
            promise.catch(onReject);
        return promise;
    }
    return new Promise((resolve) => host.setTimeout(resolve, 0));
}
/**
 * Returns control to the host event loop every `tick` milliseconds to avoid blocking long loops.
 * @param iters - number of loop iterations to run
 * @param tick - maximum time slice in milliseconds
 * @param cb - callback executed on each iteration
 * @param onReject - optional cleanup invoked only if a host yield fails
 * @throws On wrong argument types. {@link TypeError}
 * @throws On wrong argument ranges or values. {@link RangeError}
 * @example
 * Run a loop that periodically yields back to the event loop.
 * ```ts
 * await asyncLoop(2, 0, () => {});
 * ```
 */
async function asyncLoop(iters, tick, cb, onReject) {
    utils_anumber(iters, 'iters');
    utils_anumber(tick, 'tick');
    if (typeof cb !== 'function')
        throw new TypeError('callback must be a function');
    // Callback is synchronous by contract; asyncLoop only yields between sync work windows.
    let ts = Date.now();
    for (let i = 0; i < iters; i++) {
        cb(i);
        // Date.now() is not monotonic, so in case if clock goes backwards we return return control too
        const diff = Date.now() - ts;
        if (diff >= 0 && diff < tick)
            continue;
        await nextTick(onReject);
        // Track only synchronous work time; scheduler delay after yielding is outside our budget.
        ts = Date.now();
    }
}
/**
 * Converts string to bytes using UTF8 encoding.
 * Built-in doesn't validate input to be string: we do the check.
 * Non-ASCII details are delegated to the platform `TextEncoder`.
 * @param str - string to encode
 * @returns UTF-8 encoded bytes.
 * @throws On wrong argument types. {@link TypeError}
 * @example
 * Encode a string as UTF-8 bytes.
 * ```ts
 * utf8ToBytes('abc'); // Uint8Array.from([97, 98, 99])
 * ```
 */
function utf8ToBytes(str) {
    if (typeof str !== 'string')
        throw new TypeError('string expected');
    const encoded = new TextEncoder().encode(str);
    try {
        // Copy into the current realm for Firefox extension contexts. Callers that own the returned
        // buffer can then wipe it independently of TextEncoder's temporary result.
        return new Uint8Array(encoded); // https://bugzil.la/1681809
    }
    finally {
        clean(encoded);
    }
}
/**
 * Helper for KDFs: consumes Uint8Array or string.
 * String inputs are UTF-8 encoded; byte-array inputs stay aliased to the caller buffer.
 * @param data - user-provided KDF input
 * @param errorTitle - label included in thrown errors
 * @returns Byte representation of the input.
 * @throws On wrong argument types. {@link TypeError}
 * @example
 * Normalize KDF input to bytes.
 * ```ts
 * kdfInputToBytes('password');
 * ```
 */
function kdfInputToBytes(data, errorTitle = '') {
    if (typeof data === 'string')
        return utf8ToBytes(data);
    return utils_abytes(data, undefined, errorTitle);
}
/**
 * Copies several Uint8Arrays into one.
 * @param arrays - arrays to concatenate
 * @returns Concatenated byte array.
 * @throws On wrong argument types. {@link TypeError}
 * @example
 * Concatenate multiple byte arrays.
 * ```ts
 * concatBytes(new Uint8Array([1]), new Uint8Array([2]));
 * ```
 */
function concatBytes(...arrays) {
    let sum = 0;
    for (let i = 0; i < arrays.length; i++) {
        const a = arrays[i];
        utils_abytes(a);
        sum += a.length;
    }
    const res = new Uint8Array(sum);
    for (let i = 0, pad = 0; i < arrays.length; i++) {
        const a = arrays[i];
        res.set(a, pad);
        pad += a.length;
    }
    return res;
}
/**
 * Validates declared required and optional field types on a plain object.
 * This walks field schemas and formats detailed errors, so avoid it on hot paths; use direct
 * one-line guards such as `abytes()`, `abool()`, or `anumber()` instead.
 * @param object - object to validate
 * @param fields - map of required field names to expected types
 * @param optFields - map of optional field names to expected types
 * @param title - label included in thrown errors
 * @throws On wrong argument types. {@link TypeError}
 * @example
 * Validate required and optional option fields.
 * ```ts
 * validateObject({ N: 1024, dkLen: 32 }, { N: 'number' }, { dkLen: 'number' });
 * ```
 */
const validateObject = (object, fields = {}, optFields = {}, title = 'object') => {
    aobject(object, title);
    aobject(fields, 'fields');
    aobject(optFields, 'optFields');
    function checkField(fieldName, expectedType, isOpt) {
        const label = title === 'object' ? `param "${String(fieldName)}"` : `"${title}.${String(fieldName)}"`;
        // Config fields must be explicit own properties. Optional inherited values are rejected too
        // because callers keep reading the same options object after validation.
        const val = object[fieldName];
        // Runtime objects such as Field instances intentionally satisfy required method slots
        // via their shared prototype.
        if (!hasOwn(object, fieldName) && (isOpt ? val !== undefined : expectedType !== 'function')) {
            throw new TypeError(`${label} is invalid: expected own property`);
        }
        if (isOpt && val === undefined)
            return;
        const current = typeof val;
        if (current !== expectedType || val === null)
            throw new TypeError(`${label} is invalid: expected ${expectedType}, got ${current}`);
    }
    const iter = (f, isOpt) => Object.entries(f).forEach(([k, v]) => checkField(k, v, isOpt));
    iter(fields, false);
    iter(optFields, true);
};
/**
 * Merges default options and passed options.
 * @param defaults - base option object
 * @param opts - user overrides
 * @param title - label included in thrown override errors
 * @param keys - extra option keys the caller reads (besides `defaults` keys). Each must be an own
 *   property of `opts` if present; values inherited from `Object.prototype` are ignored and other
 *   inherited values throw.
 * @returns Fresh merged option object with a null prototype.
 * @throws On wrong argument types. {@link TypeError}
 * @example
 * Merge user overrides onto default options.
 * ```ts
 * checkOpts({ dkLen: 32 }, { asyncTick: 10 });
 * ```
 */
function utils_checkOpts(defaults, opts, title = 'opts', keys = []) {
    aopts(defaults, 'defaults');
    if (opts !== undefined)
        aopts(opts, title);
    // Callers read optional fields directly, so omitted values must not fall through to ambient
    // Object.prototype pollution (for example a forged `dkLen` changing SHAKE's default output).
    const merged = Object.assign(Object.create(null), defaults, opts);
    if (opts === undefined)
        return merged;
    // Fast path: a plain / null-prototype object can only inherit from Object.prototype, whose
    // values Object.assign() already skipped (pollution ignored). Only own non-enumerable keys remain.
    const proto = Object.getPrototypeOf(opts);
    if ((proto === Object.prototype || proto === null) &&
        Object.getOwnPropertyNames(opts).length === Object.keys(opts).length)
        return merged;
    for (const k of keys.concat(Object.keys(defaults))) {
        // Object.assign() only copies own enumerable keys: pick up own non-enumerable ones too.
        if (hasOwn(opts, k)) {
            if (!Object.prototype.propertyIsEnumerable.call(opts, k))
                merged[k] = opts[k];
        }
        else if (k in opts) {
            // Reject inherited option keys unless they come from polluted Object.prototype.
            for (let p = proto; p !== null; p = Object.getPrototypeOf(p)) {
                if (!hasOwn(p, k))
                    continue;
                if (p === Object.prototype)
                    break; // pollution: ignore
                throw new TypeError(`"${k}" option must be an own property`);
            }
        }
    }
    return merged;
}
/**
 * Absorbs a message and digests it, destroying the owned instance if either step throws.
 * @param hash - Owned hash instance.
 * @param message - Message to absorb.
 * @returns Digest bytes.
 * @example
 * ```ts
 * import { sha256 } from '@noble/hashes/sha2.js';
 * import { _hashOnce } from '@noble/hashes/utils.js';
 * const digest = _hashOnce(sha256.create(), Uint8Array.of(1));
 * ```
 * @internal
 */
function _hashOnce(hash, message) {
    try {
        // Fail on an unusable output length (e.g. a huge XOF dkLen) before absorbing a possibly
        // large message, instead of hashing it all and only then rejecting the allocation.
        utils_checkOutputLength(hash.outputLen);
        return hash.update(message).digest();
    }
    catch (error) {
        hash.destroy();
        throw error;
    }
}
/**
 * Allocates and fills an owned digest buffer, wiping it and the hash on failure.
 * @param hash - Hash instance to finalize.
 * @returns Digest bytes.
 * @throws If the digest size has the wrong type. {@link TypeError}
 * @throws If the digest size is out of range. {@link RangeError}
 * @example
 * ```ts
 * import { shake128 } from '@noble/hashes/sha3.js';
 * import { _digestOutput } from '@noble/hashes/utils.js';
 * const digest = _digestOutput(shake128.create().update(Uint8Array.of(1)));
 * ```
 * @internal
 */
function utils_digestOutput(hash) {
    let out;
    try {
        out = new Uint8Array(utils_checkOutputLength(hash.outputLen));
        hash.digestInto(out);
        return out;
    }
    catch (error) {
        if (out)
            clean(out);
        hash.destroy();
        throw error;
    }
}
/**
 * Wraps a stateful hash with a bounded direct path for ordinary byte arrays.
 * Algorithm-specific padding, scratch leasing, reentry, and cleanup remain inside `direct`.
 * @param stateful - Existing createHasher-compatible fallback.
 * @param maxLen - Largest input length accepted by the direct path, inclusive.
 * @param direct - Closed short-input implementation.
 * @param onlyDefaultOpts - Whether any supplied options object must use the stateful path.
 * @returns Frozen callable hash with the stateful wrapper's public metadata.
 * @example
 * Wrap a one-block implementation whose padding accepts at most 55 input bytes.
 * ```ts
 * const hash = _wrapShortHash(stateful, 55, direct);
 * ```
 */
function _wrapShortHash(stateful, maxLen, direct, onlyDefaultOpts = false) {
    const U8_PROTOTYPE = Uint8Array.prototype;
    const GET_PROTOTYPE = Object.getPrototypeOf;
    const IS_VIEW = ArrayBuffer.isView;
    const HAS_OWN = Object.prototype.hasOwnProperty;
    const GET_TAG = Object.getOwnPropertyDescriptor(GET_PROTOTYPE(U8_PROTOTYPE), Symbol.toStringTag).get;
    const oneShot = (msg, opts) => 
    // These intrinsic checks cannot invoke input-controlled code: Proxies fail isView before
    // getPrototypeOf, while subclasses, Buffer, cross-realm views, and forged metadata stay on the
    // stateful path. Passing all checks guarantees a plain Uint8Array, so abytes(msg) is skipped.
    (onlyDefaultOpts && opts !== undefined) ||
        !IS_VIEW(msg) ||
        GET_PROTOTYPE(msg) !== U8_PROTOTYPE ||
        GET_TAG.call(msg) !== 'Uint8Array' ||
        HAS_OWN.call(msg, 'length') ||
        HAS_OWN.call(msg, 'buffer') ||
        HAS_OWN.call(msg, 'byteOffset') ||
        HAS_OWN.call(msg, 'byteLength') ||
        msg.length > maxLen
        ? stateful(msg, opts)
        : direct(msg, msg.length);
    return Object.freeze(Object.assign(oneShot, stateful));
}
function _initHasher(hashC, hashCons, info) {
    const tmp = hashCons(undefined);
    hashC.outputLen = tmp.outputLen;
    hashC.blockLen = tmp.blockLen;
    hashC.canXOF = tmp.canXOF;
    hashC.create = (opts) => hashCons(opts);
    if (info)
        Object.assign(hashC, info);
    return Object.freeze(hashC);
}
/**
 * Internal factory for library-owned fixed-output hashes with static metadata and `outputLen`.
 * Avoids pulling `checkOpts` and `_checkOutputLength` into tree-shaken bundles.
 * @param hashCons - hash constructor or factory
 * @param info - library-owned metadata such as DER OID
 * @returns Frozen callable hash wrapper with `.create()`.
 * @example
 * ```ts
 * import { _createHasher } from '@noble/hashes/utils.js';
 * import { sha256 } from '@noble/hashes/sha2.js';
 * const wrapped = _createHasher(sha256.create);
 * wrapped(new Uint8Array([1]));
 * ```
 * @internal
 */
function _createHasher(hashCons, info) {
    const hashC = (msg, opts) => {
        const h = hashCons(opts);
        try {
            return h.update(msg).digest();
        }
        catch (error) {
            h.destroy();
            throw error;
        }
    };
    return _initHasher(hashC, hashCons, info);
}
/**
 * Internal factory for library-owned XOF / variable-output hashes. Validates `outputLen` before
 * absorbing input via `_hashOnce`, without pulling public `createHasher`'s `info` checks.
 * @param hashCons - hash constructor or factory
 * @param info - library-owned metadata such as DER OID
 * @returns Frozen callable hash wrapper with `.create()`.
 * @example
 * ```ts
 * import { _createXOFHasher } from '@noble/hashes/utils.js';
 * import { shake128 } from '@noble/hashes/sha3.js';
 * const wrapped = _createXOFHasher(shake128.create);
 * wrapped(new Uint8Array([1]));
 * ```
 * @internal
 */
function utils_createXOFHasher(hashCons, info) {
    const hashC = (msg, opts) => _hashOnce(hashCons(opts), msg);
    return _initHasher(hashC, hashCons, info);
}
/**
 * Creates a callable hash function from a stateful class constructor.
 * @param hashCons - hash constructor or factory
 * @param info - optional metadata such as DER OID
 * @returns Frozen callable hash wrapper with `.create()`.
 *   Wrapper construction eagerly calls `hashCons(undefined)` once to read
 *   `outputLen` / `blockLen`, so constructor side effects happen at module
 *   init time.
 * @throws On wrong argument types. {@link TypeError}
 * @example
 * Wrap a stateful hash constructor into a callable helper.
 * ```ts
 * import { createHasher } from '@noble/hashes/utils.js';
 * import { sha256 } from '@noble/hashes/sha2.js';
 * const wrapped = createHasher(sha256.create, { oid: sha256.oid });
 * wrapped(new Uint8Array([1]));
 * ```
 */
function createHasher(hashCons, info = {}) {
    if (typeof hashCons !== 'function')
        throw new TypeError('"hashCons" expected function, got type=' + typeof hashCons);
    info = utils_checkOpts({}, info, 'info', ['oid']);
    return utils_createXOFHasher(hashCons, info);
}
/**
 * Cryptographically secure PRNG backed by `crypto.getRandomValues`.
 * @param bytesLength - number of random bytes to generate
 * @returns Random bytes.
 * The platform `getRandomValues()` implementation still defines any
 * single-call length cap, and this helper rejects oversize requests
 * with a stable library `RangeError` instead of host-specific errors.
 * @throws On wrong argument types. {@link TypeError}
 * @throws On wrong argument ranges or values. {@link RangeError}
 * @throws If the current runtime does not provide `crypto.getRandomValues`. {@link Error}
 * @example
 * Generate a fresh random key or nonce.
 * ```ts
 * const key = randomBytes(16);
 * ```
 */
function randomBytes(bytesLength = 32) {
    // Match the repo's other length-taking helpers instead of relying on Uint8Array coercion.
    utils_anumber(bytesLength, 'bytesLength');
    const cr = typeof globalThis === 'object' ? globalThis.crypto : null;
    if (typeof cr?.getRandomValues !== 'function')
        throw new Error('crypto.getRandomValues must be defined');
    // Web Cryptography API Level 2 §10.1.1:
    // if `byteLength > 65536`, throw `QuotaExceededError`.
    // Keep the guard explicit so callers can see the quota in code
    // instead of discovering it by reading the spec or host errors.
    // This wrapper surfaces the same quota as a stable library RangeError.
    if (bytesLength > 65536)
        throw new RangeError(`"bytesLength" expected <= 65536, got ${bytesLength}`);
    return cr.getRandomValues(new Uint8Array(bytesLength));
}
/**
 * Creates OID metadata for NIST hashes with prefix `06 09 60 86 48 01 65 03 04 02`.
 * @param suffix - final OID byte for the selected hash.
 *   The helper accepts any byte even though only the documented NIST hash
 *   suffixes are meaningful downstream.
 * @returns Object containing the DER-encoded OID.
 * @example
 * Build OID metadata for a NIST hash.
 * ```ts
 * oidNist(0x01);
 * ```
 */
const utils_oidNist = (suffix) => ({
    // Current NIST hashAlgs suffixes used here fit in one DER subidentifier octet.
    // Larger suffix values would need base-128 OID encoding and a different length byte.
    oid: Uint8Array.from([0x06, 0x09, 0x60, 0x86, 0x48, 0x01, 0x65, 0x03, 0x04, 0x02, suffix]),
});

;// CONCATENATED MODULE: ./node_modules/@noble/hashes/sha3.js
/**
 * SHA3 (keccak) hash function, based on a new "Sponge function" design.
 * Different from older hashes, the internal state is bigger than output size.
 *
 * Check out
 * {@link https://nvlpubs.nist.gov/nistpubs/FIPS/NIST.FIPS.202.pdf | FIPS-202},
 * {@link https://keccak.team/keccak.html | Website}, and
 * {@link https://crypto.stackexchange.com/q/15727 | the differences between
 * SHA-3 and Keccak}.
 *
 * Check out `sha3-addons` module for cSHAKE, k12, and others.
 * @module
 */
// prettier-ignore

// BEGIN generated SHA3 permutation
// Generated by test/misc/unrolled-sha3.js. Do not edit by hand.
// Every typed array read here is an Int32Array: JSC can speculate that Uint32Array loads fit
// in int32 and then keep deoptimizing on words with bit 31 set. XOR results are identical.
// FIPS 202 Algorithm 5 rc() directly in bit-interleaved form: bit 2^j - 1 is bit 0 of the
// even word for j = 0, and bit 2^(j-1) - 1 of the odd word for j = 1..6.
const SHA3_IOTA = /* @__PURE__ */ (() => {
    const t = new Int32Array(48);
    for (let round = 0, R = 1; round < 24; round++) {
        for (let j = 0; j < 7; j++) {
            R = ((R << 1) ^ ((R >> 7) * 0x71)) & 0xff;
            if (R & 2) {
                if (j === 0)
                    t[round] ^= 1;
                else
                    t[round + 24] ^= 1 << ((1 << (j - 1)) - 1);
            }
        }
    }
    return t;
})();
// Bit-interleaved, lane-complemented (lanes 1, 7, 8, 14, 17, 22) Keccak-p[1600].
// Caller converts state to/from bit-interleaved form, flips the 6 complemented lanes,
// and owns/wipes scratch `t`.
const sha3_rotl = (x, s) => (x << s) | (x >>> (32 - s));
/**
 * Bit-interleaved, lane-complemented Keccak-p[1600] permutation with caller-owned scratch.
 * Lanes 1, 7, 8, 14, 17, and 22 are stored complemented (bitmask 0x424182).
 * @param s - 50-int bit-interleaved, lane-complemented state (mutated in place)
 * @param t - 50-int caller-owned scratch buffer (overwritten; caller must wipe)
 * @param rounds - number of rounds to execute (1..24, default 24)
 * @internal
 */
// prettier-ignore
function _keccakP1600BI(s, t, rounds = 24) {
    let v;
    let c0, c1, c2, c3, c4;
    let c5, c6, c7, c8, c9;
    let d0, d1, d2, d3, d4;
    let d5, d6, d7, d8, d9;
    let e0, e1, e2, e3, e4;
    c0 = s[0] ^ s[10] ^ s[20] ^ s[30] ^ s[40];
    c1 = s[1] ^ s[11] ^ s[21] ^ s[31] ^ s[41];
    c2 = s[2] ^ s[12] ^ s[22] ^ s[32] ^ s[42];
    c3 = s[3] ^ s[13] ^ s[23] ^ s[33] ^ s[43];
    c4 = s[4] ^ s[14] ^ s[24] ^ s[34] ^ s[44];
    c5 = s[5] ^ s[15] ^ s[25] ^ s[35] ^ s[45];
    c6 = s[6] ^ s[16] ^ s[26] ^ s[36] ^ s[46];
    c7 = s[7] ^ s[17] ^ s[27] ^ s[37] ^ s[47];
    c8 = s[8] ^ s[18] ^ s[28] ^ s[38] ^ s[48];
    c9 = s[9] ^ s[19] ^ s[29] ^ s[39] ^ s[49];
    // Rounds run in pairs s -> t -> s; an odd count replaces the first half with a copy.
    // Both halves read `a` and write `b`: identical text, so gzip stores the second half as a
    // back-reference. The aliases are block-scoped constants and cost nothing at run time.
    const start = 24 - rounds;
    for (let round = start & ~1; round < 24; round++) {
        if (round < start)
            t.set(s);
        else {
            const a = s, b = t;
            // Theta θ column effects in bit-interleaved form (odd half needs no shift)
            d0 = sha3_rotl(c3, 1) ^ c8;
            d1 = c2 ^ c9;
            d2 = sha3_rotl(c5, 1) ^ c0;
            d3 = c4 ^ c1;
            d4 = sha3_rotl(c7, 1) ^ c2;
            d5 = c6 ^ c3;
            d6 = sha3_rotl(c9, 1) ^ c4;
            d7 = c8 ^ c5;
            d8 = sha3_rotl(c1, 1) ^ c6;
            d9 = c0 ^ c7;
            // Even-bit half of all 5 planes: Rho ρ, Pi π, Chi χ
            e0 = a[0] ^ d0;
            e1 = sha3_rotl(a[12] ^ d2, 22);
            e2 = sha3_rotl(a[25] ^ d5, 22);
            e3 = sha3_rotl(a[37] ^ d7, 11);
            e4 = sha3_rotl(a[48] ^ d8, 7);
            v = e0 ^ (e1 & e2) ^ SHA3_IOTA[round];
            b[0] = v;
            c0 = v;
            v = e1 ^ (~e2 & e3);
            b[2] = v;
            c2 = v;
            v = ~e2 ^ (e3 | e4);
            b[4] = v;
            c4 = v;
            v = e3 ^ (e4 & e0);
            b[6] = v;
            c6 = v;
            v = e4 ^ (e0 | e1);
            b[8] = v;
            c8 = v;
            e0 = sha3_rotl(a[6] ^ d6, 14);
            e1 = sha3_rotl(a[18] ^ d8, 10);
            e2 = sha3_rotl(a[21] ^ d1, 2);
            e3 = sha3_rotl(a[33] ^ d3, 23);
            e4 = sha3_rotl(a[45] ^ d5, 31);
            v = e0 ^ (e1 & e2);
            b[10] = v;
            c0 ^= v;
            v = e1 ^ (e2 | e3);
            b[12] = v;
            c2 ^= v;
            v = e2 ^ (~e3 | e4);
            b[14] = v;
            c4 ^= v;
            v = e3 ^ (e4 & e0);
            b[16] = v;
            c6 ^= v;
            v = e4 ^ (e0 | e1);
            b[18] = v;
            c8 ^= v;
            e0 = sha3_rotl(a[3] ^ d3, 1);
            e1 = sha3_rotl(a[14] ^ d4, 3);
            e2 = sha3_rotl(a[27] ^ d7, 13);
            e3 = sha3_rotl(a[38] ^ d8, 4);
            e4 = sha3_rotl(a[40] ^ d0, 9);
            v = e0 ^ (e1 & e2);
            b[20] = v;
            c0 ^= v;
            v = e1 ^ (e2 | e3);
            b[22] = v;
            c2 ^= v;
            v = e2 ^ (e3 & e4);
            b[24] = v;
            c4 ^= v;
            v = e3 ^ (e4 | ~e0);
            b[26] = v;
            c6 ^= v;
            v = e4 ^ (e0 | e1);
            b[28] = v;
            c8 ^= v;
            e0 = sha3_rotl(a[9] ^ d9, 14);
            e1 = sha3_rotl(a[10] ^ d0, 18);
            e2 = sha3_rotl(a[22] ^ d2, 5);
            e3 = sha3_rotl(a[35] ^ d5, 8);
            e4 = sha3_rotl(a[46] ^ d6, 28);
            v = e0 ^ (e1 | e2);
            b[30] = v;
            c0 ^= v;
            v = e1 ^ (e2 & ~e3);
            b[32] = v;
            c2 ^= v;
            v = e2 ^ (e3 & e4);
            b[34] = v;
            c4 ^= v;
            v = e3 ^ (e4 | e0);
            b[36] = v;
            c6 ^= v;
            v = e4 ^ (e0 & e1);
            b[38] = v;
            c8 ^= v;
            e0 = sha3_rotl(a[4] ^ d4, 31);
            e1 = sha3_rotl(a[17] ^ d7, 28);
            e2 = sha3_rotl(a[29] ^ d9, 20);
            e3 = sha3_rotl(a[31] ^ d1, 21);
            e4 = sha3_rotl(a[42] ^ d2, 1);
            v = e0 ^ (e1 & e2);
            b[40] = v;
            c0 ^= v;
            v = e1 ^ (e2 | ~e3);
            b[42] = v;
            c2 ^= v;
            v = e2 ^ (e3 | e4);
            b[44] = v;
            c4 ^= v;
            v = e3 ^ (e4 & e0);
            b[46] = v;
            c6 ^= v;
            v = e4 ^ (e0 | e1);
            b[48] = v;
            c8 ^= v;
            // Odd-bit half of all 5 planes: Rho ρ, Pi π, Chi χ
            e0 = a[1] ^ d1;
            e1 = sha3_rotl(a[13] ^ d3, 22);
            e2 = sha3_rotl(a[24] ^ d4, 21);
            e3 = sha3_rotl(a[36] ^ d6, 10);
            e4 = sha3_rotl(a[49] ^ d9, 7);
            v = e0 ^ (e1 & e2) ^ SHA3_IOTA[round + 24];
            b[1] = v;
            c1 = v;
            v = e1 ^ (~e2 & e3);
            b[3] = v;
            c3 = v;
            v = ~e2 ^ (e3 | e4);
            b[5] = v;
            c5 = v;
            v = e3 ^ (e4 & e0);
            b[7] = v;
            c7 = v;
            v = e4 ^ (e0 | e1);
            b[9] = v;
            c9 = v;
            e0 = sha3_rotl(a[7] ^ d7, 14);
            e1 = sha3_rotl(a[19] ^ d9, 10);
            e2 = sha3_rotl(a[20] ^ d0, 1);
            e3 = sha3_rotl(a[32] ^ d2, 22);
            e4 = sha3_rotl(a[44] ^ d4, 30);
            v = e0 ^ (e1 & e2);
            b[11] = v;
            c1 ^= v;
            v = e1 ^ (e2 | e3);
            b[13] = v;
            c3 ^= v;
            v = e2 ^ (~e3 | e4);
            b[15] = v;
            c5 ^= v;
            v = e3 ^ (e4 & e0);
            b[17] = v;
            c7 ^= v;
            v = e4 ^ (e0 | e1);
            b[19] = v;
            c9 ^= v;
            e0 = a[2] ^ d2;
            e1 = sha3_rotl(a[15] ^ d5, 3);
            e2 = sha3_rotl(a[26] ^ d6, 12);
            e3 = sha3_rotl(a[39] ^ d9, 4);
            e4 = sha3_rotl(a[41] ^ d1, 9);
            v = e0 ^ (e1 & e2);
            b[21] = v;
            c1 ^= v;
            v = e1 ^ (e2 | e3);
            b[23] = v;
            c3 ^= v;
            v = e2 ^ (e3 & e4);
            b[25] = v;
            c5 ^= v;
            v = e3 ^ (e4 | ~e0);
            b[27] = v;
            c7 ^= v;
            v = e4 ^ (e0 | e1);
            b[29] = v;
            c9 ^= v;
            e0 = sha3_rotl(a[8] ^ d8, 13);
            e1 = sha3_rotl(a[11] ^ d1, 18);
            e2 = sha3_rotl(a[23] ^ d3, 5);
            e3 = sha3_rotl(a[34] ^ d4, 7);
            e4 = sha3_rotl(a[47] ^ d7, 28);
            v = e0 ^ (e1 | e2);
            b[31] = v;
            c1 ^= v;
            v = e1 ^ (e2 & ~e3);
            b[33] = v;
            c3 ^= v;
            v = e2 ^ (e3 & e4);
            b[35] = v;
            c5 ^= v;
            v = e3 ^ (e4 | e0);
            b[37] = v;
            c7 ^= v;
            v = e4 ^ (e0 & e1);
            b[39] = v;
            c9 ^= v;
            e0 = sha3_rotl(a[5] ^ d5, 31);
            e1 = sha3_rotl(a[16] ^ d6, 27);
            e2 = sha3_rotl(a[28] ^ d8, 19);
            e3 = sha3_rotl(a[30] ^ d0, 20);
            e4 = sha3_rotl(a[43] ^ d3, 1);
            v = e0 ^ (e1 & e2);
            b[41] = v;
            c1 ^= v;
            v = e1 ^ (e2 | ~e3);
            b[43] = v;
            c3 ^= v;
            v = e2 ^ (e3 | e4);
            b[45] = v;
            c5 ^= v;
            v = e3 ^ (e4 & e0);
            b[47] = v;
            c7 ^= v;
            v = e4 ^ (e0 | e1);
            b[49] = v;
            c9 ^= v;
        }
        round++;
        {
            const a = t, b = s;
            // Theta θ column effects in bit-interleaved form (odd half needs no shift)
            d0 = sha3_rotl(c3, 1) ^ c8;
            d1 = c2 ^ c9;
            d2 = sha3_rotl(c5, 1) ^ c0;
            d3 = c4 ^ c1;
            d4 = sha3_rotl(c7, 1) ^ c2;
            d5 = c6 ^ c3;
            d6 = sha3_rotl(c9, 1) ^ c4;
            d7 = c8 ^ c5;
            d8 = sha3_rotl(c1, 1) ^ c6;
            d9 = c0 ^ c7;
            // Even-bit half of all 5 planes: Rho ρ, Pi π, Chi χ
            e0 = a[0] ^ d0;
            e1 = sha3_rotl(a[12] ^ d2, 22);
            e2 = sha3_rotl(a[25] ^ d5, 22);
            e3 = sha3_rotl(a[37] ^ d7, 11);
            e4 = sha3_rotl(a[48] ^ d8, 7);
            v = e0 ^ (e1 & e2) ^ SHA3_IOTA[round];
            b[0] = v;
            c0 = v;
            v = e1 ^ (~e2 & e3);
            b[2] = v;
            c2 = v;
            v = ~e2 ^ (e3 | e4);
            b[4] = v;
            c4 = v;
            v = e3 ^ (e4 & e0);
            b[6] = v;
            c6 = v;
            v = e4 ^ (e0 | e1);
            b[8] = v;
            c8 = v;
            e0 = sha3_rotl(a[6] ^ d6, 14);
            e1 = sha3_rotl(a[18] ^ d8, 10);
            e2 = sha3_rotl(a[21] ^ d1, 2);
            e3 = sha3_rotl(a[33] ^ d3, 23);
            e4 = sha3_rotl(a[45] ^ d5, 31);
            v = e0 ^ (e1 & e2);
            b[10] = v;
            c0 ^= v;
            v = e1 ^ (e2 | e3);
            b[12] = v;
            c2 ^= v;
            v = e2 ^ (~e3 | e4);
            b[14] = v;
            c4 ^= v;
            v = e3 ^ (e4 & e0);
            b[16] = v;
            c6 ^= v;
            v = e4 ^ (e0 | e1);
            b[18] = v;
            c8 ^= v;
            e0 = sha3_rotl(a[3] ^ d3, 1);
            e1 = sha3_rotl(a[14] ^ d4, 3);
            e2 = sha3_rotl(a[27] ^ d7, 13);
            e3 = sha3_rotl(a[38] ^ d8, 4);
            e4 = sha3_rotl(a[40] ^ d0, 9);
            v = e0 ^ (e1 & e2);
            b[20] = v;
            c0 ^= v;
            v = e1 ^ (e2 | e3);
            b[22] = v;
            c2 ^= v;
            v = e2 ^ (e3 & e4);
            b[24] = v;
            c4 ^= v;
            v = e3 ^ (e4 | ~e0);
            b[26] = v;
            c6 ^= v;
            v = e4 ^ (e0 | e1);
            b[28] = v;
            c8 ^= v;
            e0 = sha3_rotl(a[9] ^ d9, 14);
            e1 = sha3_rotl(a[10] ^ d0, 18);
            e2 = sha3_rotl(a[22] ^ d2, 5);
            e3 = sha3_rotl(a[35] ^ d5, 8);
            e4 = sha3_rotl(a[46] ^ d6, 28);
            v = e0 ^ (e1 | e2);
            b[30] = v;
            c0 ^= v;
            v = e1 ^ (e2 & ~e3);
            b[32] = v;
            c2 ^= v;
            v = e2 ^ (e3 & e4);
            b[34] = v;
            c4 ^= v;
            v = e3 ^ (e4 | e0);
            b[36] = v;
            c6 ^= v;
            v = e4 ^ (e0 & e1);
            b[38] = v;
            c8 ^= v;
            e0 = sha3_rotl(a[4] ^ d4, 31);
            e1 = sha3_rotl(a[17] ^ d7, 28);
            e2 = sha3_rotl(a[29] ^ d9, 20);
            e3 = sha3_rotl(a[31] ^ d1, 21);
            e4 = sha3_rotl(a[42] ^ d2, 1);
            v = e0 ^ (e1 & e2);
            b[40] = v;
            c0 ^= v;
            v = e1 ^ (e2 | ~e3);
            b[42] = v;
            c2 ^= v;
            v = e2 ^ (e3 | e4);
            b[44] = v;
            c4 ^= v;
            v = e3 ^ (e4 & e0);
            b[46] = v;
            c6 ^= v;
            v = e4 ^ (e0 | e1);
            b[48] = v;
            c8 ^= v;
            // Odd-bit half of all 5 planes: Rho ρ, Pi π, Chi χ
            e0 = a[1] ^ d1;
            e1 = sha3_rotl(a[13] ^ d3, 22);
            e2 = sha3_rotl(a[24] ^ d4, 21);
            e3 = sha3_rotl(a[36] ^ d6, 10);
            e4 = sha3_rotl(a[49] ^ d9, 7);
            v = e0 ^ (e1 & e2) ^ SHA3_IOTA[round + 24];
            b[1] = v;
            c1 = v;
            v = e1 ^ (~e2 & e3);
            b[3] = v;
            c3 = v;
            v = ~e2 ^ (e3 | e4);
            b[5] = v;
            c5 = v;
            v = e3 ^ (e4 & e0);
            b[7] = v;
            c7 = v;
            v = e4 ^ (e0 | e1);
            b[9] = v;
            c9 = v;
            e0 = sha3_rotl(a[7] ^ d7, 14);
            e1 = sha3_rotl(a[19] ^ d9, 10);
            e2 = sha3_rotl(a[20] ^ d0, 1);
            e3 = sha3_rotl(a[32] ^ d2, 22);
            e4 = sha3_rotl(a[44] ^ d4, 30);
            v = e0 ^ (e1 & e2);
            b[11] = v;
            c1 ^= v;
            v = e1 ^ (e2 | e3);
            b[13] = v;
            c3 ^= v;
            v = e2 ^ (~e3 | e4);
            b[15] = v;
            c5 ^= v;
            v = e3 ^ (e4 & e0);
            b[17] = v;
            c7 ^= v;
            v = e4 ^ (e0 | e1);
            b[19] = v;
            c9 ^= v;
            e0 = a[2] ^ d2;
            e1 = sha3_rotl(a[15] ^ d5, 3);
            e2 = sha3_rotl(a[26] ^ d6, 12);
            e3 = sha3_rotl(a[39] ^ d9, 4);
            e4 = sha3_rotl(a[41] ^ d1, 9);
            v = e0 ^ (e1 & e2);
            b[21] = v;
            c1 ^= v;
            v = e1 ^ (e2 | e3);
            b[23] = v;
            c3 ^= v;
            v = e2 ^ (e3 & e4);
            b[25] = v;
            c5 ^= v;
            v = e3 ^ (e4 | ~e0);
            b[27] = v;
            c7 ^= v;
            v = e4 ^ (e0 | e1);
            b[29] = v;
            c9 ^= v;
            e0 = sha3_rotl(a[8] ^ d8, 13);
            e1 = sha3_rotl(a[11] ^ d1, 18);
            e2 = sha3_rotl(a[23] ^ d3, 5);
            e3 = sha3_rotl(a[34] ^ d4, 7);
            e4 = sha3_rotl(a[47] ^ d7, 28);
            v = e0 ^ (e1 | e2);
            b[31] = v;
            c1 ^= v;
            v = e1 ^ (e2 & ~e3);
            b[33] = v;
            c3 ^= v;
            v = e2 ^ (e3 & e4);
            b[35] = v;
            c5 ^= v;
            v = e3 ^ (e4 | e0);
            b[37] = v;
            c7 ^= v;
            v = e4 ^ (e0 & e1);
            b[39] = v;
            c9 ^= v;
            e0 = sha3_rotl(a[5] ^ d5, 31);
            e1 = sha3_rotl(a[16] ^ d6, 27);
            e2 = sha3_rotl(a[28] ^ d8, 19);
            e3 = sha3_rotl(a[30] ^ d0, 20);
            e4 = sha3_rotl(a[43] ^ d3, 1);
            v = e0 ^ (e1 & e2);
            b[41] = v;
            c1 ^= v;
            v = e1 ^ (e2 | ~e3);
            b[43] = v;
            c3 ^= v;
            v = e2 ^ (e3 | e4);
            b[45] = v;
            c5 ^= v;
            v = e3 ^ (e4 & e0);
            b[47] = v;
            c7 ^= v;
            v = e4 ^ (e0 | e1);
            b[49] = v;
            c9 ^= v;
        }
    }
}
// END generated SHA3 permutation
// Constant-time SWAR conversion between standard split-32 (lo, hi) and bit-interleaved (even, odd)
// lane words. Converts `words` (even, 2 per lane) in place.
function unshuffle32(x) {
    let t = (x ^ (x >>> 1)) & 0x22222222;
    x ^= t ^ (t << 1);
    t = (x ^ (x >>> 2)) & 0x0c0c0c0c;
    x ^= t ^ (t << 2);
    t = (x ^ (x >>> 4)) & 0x00f000f0;
    x ^= t ^ (t << 4);
    t = (x ^ (x >>> 8)) & 0x0000ff00;
    return x ^ t ^ (t << 8);
}
function shuffle32(x) {
    let t = (x ^ (x >>> 8)) & 0x0000ff00;
    x ^= t ^ (t << 8);
    t = (x ^ (x >>> 4)) & 0x00f000f0;
    x ^= t ^ (t << 4);
    t = (x ^ (x >>> 2)) & 0x0c0c0c0c;
    x ^= t ^ (t << 2);
    t = (x ^ (x >>> 1)) & 0x22222222;
    return x ^ t ^ (t << 1);
}
function toBI(s, words) {
    for (let i = 0; i < words; i += 2) {
        const lo = unshuffle32(s[i]);
        const hi = unshuffle32(s[i + 1]);
        s[i] = (lo & 0xffff) | (hi << 16);
        s[i + 1] = (lo >>> 16) | (hi & 0xffff0000);
    }
}
function fromBI(s, words) {
    for (let i = 0; i < words; i += 2) {
        const ev = s[i];
        const od = s[i + 1];
        s[i] = shuffle32((ev & 0xffff) | (od << 16));
        s[i + 1] = shuffle32((ev >>> 16) | (od & 0xffff0000));
    }
}
// Toggle the 6 lane-complemented lanes (1, 7, 8, 14, 17, 22) around _keccakP1600BI.
function flipLC(s) {
    s[2] = ~s[2];
    s[3] = ~s[3];
    s[14] = ~s[14];
    s[15] = ~s[15];
    s[16] = ~s[16];
    s[17] = ~s[17];
    s[28] = ~s[28];
    s[29] = ~s[29];
    s[34] = ~s[34];
    s[35] = ~s[35];
    s[44] = ~s[44];
    s[45] = ~s[45];
}
// Rounds alternate between the caller state and this buffer. The permutation never runs
// caller code, so sharing it is reentrancy-safe; callers zero it before returning.
const SHA3_SCRATCH = /* @__PURE__ */ new Int32Array(50);
function wipeScratch() {
    for (let i = 0; i < 50; i++)
        SHA3_SCRATCH[i] = 0;
}
function keccakP1600(s, rounds) {
    toBI(s, 50);
    flipLC(s);
    _keccakP1600BI(s, SHA3_SCRATCH, rounds);
    flipLC(s);
    fromBI(s, 50);
    wipeScratch();
}
// Keep multi-block absorbs in bit-interleaved, lane-complemented form across blocks so the full
// 25-lane state converts only once per update() call and only rate lanes convert per block.
// XOR commutes with bitwise NOT, so lane complementation stays intact across XOR absorbs.
function absorbBlocksBI(s, data, offset, blocks, rateWords, rounds) {
    toBI(s, 50);
    flipLC(s);
    for (let b = 0; b < blocks; b++, offset += rateWords) {
        for (let i = 0; i < rateWords; i += 2) {
            const lo = unshuffle32(data[offset + i]);
            const hi = unshuffle32(data[offset + i + 1]);
            s[i] ^= (lo & 0xffff) | (hi << 16);
            s[i + 1] ^= (lo >>> 16) | (hi & 0xffff0000);
        }
        _keccakP1600BI(s, SHA3_SCRATCH, rounds);
    }
    flipLC(s);
    fromBI(s, 50);
    wipeScratch();
}
// Never pass a view of the sponge state to a destination-defined set method.
const setBytes = Uint8Array.prototype.set;
const checkRounds = (rounds) => {
    anumber(rounds, 'rounds');
    if (rounds < 1 || rounds > 24)
        throw new Error('"rounds" expected integer 1..24');
};
/**
 * `keccakf1600` internal permutation, additionally allows adjusting the round count.
 * @param s - 5x5 Keccak state encoded as 25 lanes split into 50 uint32 words
 *   in this file's local little-endian lane-word order
 * @param rounds - number of rounds to execute
 * @throws On wrong argument types. {@link TypeError}
 * @throws On wrong argument ranges or values. {@link RangeError}
 * @throws If `rounds` is outside the supported `1..24` range. {@link Error}
 * @example
 * Permute a Keccak state with the default 24 rounds.
 * ```ts
 * keccakP(new Uint32Array(50));
 * ```
 */
function keccakP(s, rounds = 24) {
    if (!(s instanceof Uint32Array))
        throw new TypeError('"s" expected Uint32Array(50), got type=' + typeof s);
    if (s.length !== 50)
        throw new RangeError('"s" expected Uint32Array(50), got length=' + s.length);
    checkRounds(rounds);
    keccakP1600(_i32(s), rounds);
}
/**
 * Keccak sponge function.
 * @param blockLen - absorb/squeeze rate in bytes
 * @param suffix - domain separation suffix byte
 * @param outputLen - default digest length in bytes. This base sponge only
 *   requires a non-negative integer; wrappers that need positive output
 *   lengths must enforce that themselves.
 * @param enableXOF - whether XOF output is allowed
 * @param rounds - number of Keccak-f rounds
 * @example
 * Build a sponge state, absorb bytes, then finalize a digest.
 * ```ts
 * const hash = new Keccak(136, 0x06, 32);
 * hash.update(new Uint8Array([1, 2, 3]));
 * hash.digest();
 * ```
 */
class Keccak {
    state;
    pos = 0;
    posOut = 0;
    finished = false;
    state32;
    // Int32Array view of `stateI32Src` (normally `state32`) that the permutation runs on.
    stateI32;
    stateI32Src;
    destroyed = false;
    blockLen;
    suffix;
    outputLen;
    canXOF;
    enableXOF = false;
    rounds;
    // NOTE: we accept arguments in bytes instead of bits here.
    constructor(blockLen, suffix, outputLen, enableXOF = false, rounds = 24) {
        anumber(blockLen, 'blockLen');
        anumber(suffix, 'suffix');
        anumber(rounds, 'rounds');
        abool(enableXOF, 'enableXOF');
        this.blockLen = blockLen;
        this.suffix = suffix;
        this.outputLen = outputLen;
        this.enableXOF = enableXOF;
        this.canXOF = enableXOF;
        this.rounds = rounds;
        // Can be passed from user as dkLen
        anumber(outputLen, 'outputLen');
        // Only keccak-f1600 is supported: 1600 bits (5x5 matrix of 64bit) === 200 bytes of state.
        if (!(0 < blockLen && blockLen < 200))
            throw new Error('"blockLen" must be 1..199');
        // One buffer with three views is cheaper than deriving views from a Uint8Array.
        const buffer = new ArrayBuffer(200);
        this.state = new Uint8Array(buffer);
        this.state32 = this.stateI32Src = new Uint32Array(buffer);
        this.stateI32 = new Int32Array(buffer);
    }
    clone() {
        return this._cloneInto();
    }
    keccak() {
        const { state32, rounds } = this;
        // Subclasses can replace `state` / `state32` (as `_KMAC` clone does); follow them.
        if (this.stateI32Src !== state32) {
            this.stateI32 = _i32(state32);
            this.stateI32Src = state32;
        }
        checkRounds(rounds);
        swap32IfBE(state32);
        keccakP1600(this.stateI32, rounds);
        swap32IfBE(state32);
        this.posOut = 0;
        this.pos = 0;
    }
    update(data) {
        aexists(this);
        abytes(data);
        const { blockLen, state, state32 } = this;
        const len = data.length;
        // Absorb full blocks with Int32Array views when both sides are 4-byte aligned.
        // XOR of same-position words equals XOR of same-position bytes, so this is endianness-safe.
        const canUseI32 = blockLen % 4 === 0 && data.byteOffset % 4 === 0;
        const blockLen32 = blockLen >>> 2;
        const dataI32 = canUseI32 && len >= blockLen ? _i32(data) : undefined;
        const canBatchBI = isLE && blockLen % 8 === 0 && this.keccak === Keccak.prototype.keccak;
        for (let pos = 0; pos < len;) {
            if (dataI32 !== undefined && this.pos === 0 && pos % 4 === 0 && len - pos >= blockLen) {
                if (this.stateI32Src !== state32) {
                    this.stateI32 = _i32(state32);
                    this.stateI32Src = state32;
                }
                const stateI32 = this.stateI32;
                const blocks = Math.floor((len - pos) / blockLen);
                if (canBatchBI && blocks >= 2) {
                    checkRounds(this.rounds);
                    absorbBlocksBI(stateI32, dataI32, pos / 4, blocks, blockLen32, this.rounds);
                    pos += blocks * blockLen;
                    this.posOut = 0;
                    continue;
                }
                for (let i = 0, o = pos / 4; i < blockLen32; i++)
                    stateI32[i] ^= dataI32[o + i];
                pos += blockLen;
                // Subclasses (_KeccakPRG) read `this.pos` inside their `keccak()` override,
                // so it must reflect the fully-absorbed block before the permutation fires.
                this.pos = blockLen;
                this.keccak();
                continue;
            }
            const take = Math.min(blockLen - this.pos, len - pos);
            for (let i = 0; i < take; i++)
                state[this.pos++] ^= data[pos++];
            if (this.pos === blockLen)
                this.keccak();
        }
        return this;
    }
    finish() {
        if (this.finished)
            return;
        this.finished = true;
        const { state, suffix, pos, blockLen } = this;
        // FIPS 202 appends the SHA3/SHAKE domain-separation suffix before pad10*1.
        // These byte values already include the first padding bit, while the
        // final `0x80` below supplies the closing `1` bit in the last rate byte.
        state[pos] ^= suffix;
        // If that combined suffix lands in the last rate byte and already sets
        // bit 7, absorb it first so the final pad10*1 bit can be xored into a
        // fresh block.
        if ((suffix & 0x80) !== 0 && pos === blockLen - 1)
            this.keccak();
        state[blockLen - 1] ^= 0x80;
        this.keccak();
    }
    writeInto(out, length) {
        aexists(this, false);
        abytes(out);
        this.finish();
        const bufferOut = this.state;
        const { blockLen } = this;
        for (let pos = 0, len = length ?? out.length; pos < len;) {
            if (this.posOut >= blockLen)
                this.keccak();
            const take = Math.min(blockLen - this.posOut, len - pos);
            setBytes.call(out, bufferOut.subarray(this.posOut, this.posOut + take), pos);
            this.posOut += take;
            pos += take;
        }
        return out;
    }
    xofInto(out) {
        // Plain SHA3/Keccak usage with XOF is probably a mistake, but this base
        // class is also reused by SHAKE/cSHAKE/KMAC/TupleHash/ParallelHash/
        // TurboSHAKE/KangarooTwelve wrappers that intentionally enable XOF.
        if (!this.enableXOF)
            throw new Error('XOF is not enabled');
        return this.writeInto(out);
    }
    xof(bytes) {
        return this.xofInto(new Uint8Array(_checkOutputLength(bytes, 'bytes')));
    }
    digestInto(out) {
        aoutput(out, this);
        if (this.finished)
            throw new Error('digest() was already called');
        // `aoutput(...)` allows oversized buffers; digestInto() must fill only the advertised digest.
        this.writeInto(out, this.outputLen);
        this.destroy();
    }
    digest() {
        aexists(this);
        return _digestOutput(this);
    }
    destroy() {
        this.destroyed = true;
        this.state.fill(0);
    }
    _cloneInto(to) {
        const { blockLen, suffix, outputLen, rounds, enableXOF } = this;
        to ||= new Keccak(blockLen, suffix, outputLen, enableXOF, rounds);
        // Reused destinations can come from a different rate/capacity variant, so clone must rewrite
        // the sponge geometry as well as the state words.
        to.blockLen = blockLen;
        to.state32.set(this.state32);
        // Sponge padding and XOF output are positional, so both offsets are part of the clone state.
        to.pos = this.pos;
        to.posOut = this.posOut;
        to.finished = this.finished;
        to.rounds = rounds;
        // Suffix can change in cSHAKE
        to.suffix = suffix;
        to.outputLen = outputLen;
        to.enableXOF = enableXOF;
        // Clones must preserve the public capability bit too; `_KMAC` reuses this path and deep clone
        // tests compare instance fields directly, so leaving `canXOF` behind makes the clone lie.
        to.canXOF = this.canXOF;
        to.destroyed = this.destroyed;
        return to;
    }
}
function keccakOneShotCore(input, len, suffix, blockLen, outputLen, state, state32, stateI32) {
    for (let i = 0; i < len; i++)
        state[i] = input[i];
    state[len] ^= suffix;
    // Only lanes covering 0..len (plus the closing 0x80 at bit 63 of the last rate lane) are
    // non-zero. Bit 63 maps to bit 31 of the odd BI word, so when len < blockLen - 8 we inject
    // it directly in BI space without converting the last rate lane.
    const inWords = ((len >>> 3) + 1) << 1;
    const lastInTail = len >= blockLen - 8;
    if (lastInTail)
        state[blockLen - 1] ^= 0x80;
    utils_swap32IfBE(state32);
    toBI(stateI32, inWords);
    if (!lastInTail)
        stateI32[(blockLen >>> 2) - 1] = -0x80000000;
    flipLC(stateI32);
    _keccakP1600BI(stateI32, SHA3_SCRATCH, 24);
    flipLC(stateI32);
    fromBI(stateI32, ((outputLen + 7) >>> 3) << 1);
    utils_swap32IfBE(state32);
    wipeScratch();
    const out = new Uint8Array(outputLen);
    for (let i = 0; i < outputLen; i++)
        out[i] = state[i];
    return out;
}
// Fixed-output 24-round sponge for built-in SHA3 / Keccak hashes. Keeps XOF, custom round counts,
// and public constructor validation on `Keccak` so tree-shaken SHA3 bundles skip them.
class KeccakFixed {
    state;
    pos = 0;
    posOut = 0;
    finished = false;
    state32;
    stateI32;
    destroyed = false;
    blockLen;
    suffix;
    outputLen;
    canXOF = false;
    constructor(blockLen, suffix, outputLen) {
        this.blockLen = blockLen;
        this.suffix = suffix;
        this.outputLen = outputLen;
        const buffer = new ArrayBuffer(200);
        this.state = new Uint8Array(buffer);
        this.state32 = new Uint32Array(buffer);
        this.stateI32 = new Int32Array(buffer);
    }
    clone() {
        return this._cloneInto();
    }
    keccak() {
        const { state32 } = this;
        utils_swap32IfBE(state32);
        keccakP1600(this.stateI32, 24);
        utils_swap32IfBE(state32);
        this.posOut = 0;
        this.pos = 0;
    }
    update(data) {
        utils_aexists(this);
        utils_abytes(data);
        const { blockLen, state, stateI32 } = this;
        const len = data.length;
        const blockLen32 = blockLen >>> 2;
        const dataI32 = data.byteOffset % 4 === 0 && len >= blockLen ? utils_i32(data) : undefined;
        for (let pos = 0; pos < len;) {
            if (dataI32 !== undefined && this.pos === 0 && pos % 4 === 0 && len - pos >= blockLen) {
                const blocks = Math.floor((len - pos) / blockLen);
                if (utils_isLE && blocks >= 2) {
                    absorbBlocksBI(stateI32, dataI32, pos / 4, blocks, blockLen32, 24);
                    pos += blocks * blockLen;
                    this.posOut = 0;
                    continue;
                }
                for (let i = 0, o = pos / 4; i < blockLen32; i++)
                    stateI32[i] ^= dataI32[o + i];
                pos += blockLen;
                this.keccak();
                continue;
            }
            const take = Math.min(blockLen - this.pos, len - pos);
            for (let i = 0; i < take; i++)
                state[this.pos++] ^= data[pos++];
            if (this.pos === blockLen)
                this.keccak();
        }
        return this;
    }
    digestInto(out) {
        utils_aexists(this);
        utils_aoutput(out, this);
        this.finished = true;
        const { state, suffix, pos, blockLen, outputLen } = this;
        state[pos] ^= suffix;
        state[blockLen - 1] ^= 0x80;
        this.keccak();
        for (let i = 0; i < outputLen; i++)
            out[i] = state[i];
        this.destroy();
    }
    digest() {
        utils_aexists(this);
        const out = new Uint8Array(this.outputLen);
        this.digestInto(out);
        return out;
    }
    destroy() {
        this.destroyed = true;
        this.state.fill(0);
    }
    _cloneInto(to) {
        const { blockLen, suffix, outputLen } = this;
        to ||= new KeccakFixed(blockLen, suffix, outputLen);
        to.blockLen = blockLen;
        to.state32.set(this.state32);
        to.pos = this.pos;
        to.posOut = this.posOut;
        to.finished = this.finished;
        to.suffix = suffix;
        to.outputLen = outputLen;
        to.destroyed = this.destroyed;
        return to;
    }
}
const genKeccak = (suffix, blockLen, outputLen, info) => {
    const stateful = _createHasher(() => new KeccakFixed(blockLen, suffix, outputLen), info);
    // Fixed-output calls that fit in one rate block skip stateful sponge setup. Keep all scratch
    // inside this factory so SHAKE-only and raw-permutation bundles do not retain the path.
    const buf = new ArrayBuffer(200);
    const sharedState = new Uint8Array(buf);
    const sharedState32 = new Uint32Array(buf);
    const sharedStateI32 = new Int32Array(buf);
    let busy = false;
    const hashOneShot = (input, len) => {
        const shared = !busy;
        const b = shared ? buf : new ArrayBuffer(200);
        const state = shared ? sharedState : new Uint8Array(b);
        const state32 = shared ? sharedState32 : new Uint32Array(b);
        const stateI32 = shared ? sharedStateI32 : new Int32Array(b);
        if (shared)
            busy = true;
        try {
            return keccakOneShotCore(input, len, suffix, blockLen, outputLen, state, state32, stateI32);
        }
        finally {
            for (let i = 0; i < 50; i++)
                stateI32[i] = 0;
            if (shared)
                busy = false;
        }
    };
    return _wrapShortHash(stateful, blockLen - 1, hashOneShot);
};
/**
 * SHA3-224 hash function.
 * @param msg - message bytes to hash
 * @param opts - Reserved hash options.
 * @returns Digest bytes.
 * @example
 * Hash a message with SHA3-224.
 * ```ts
 * sha3_224(new Uint8Array([97, 98, 99]));
 * ```
 */
const sha3_224 = /* @__PURE__ */ (/* unused pure expression or super */ null && (genKeccak(0x06, 144, 28, 
/* @__PURE__ */ oidNist(0x07))));
/**
 * SHA3-256 hash function. Different from keccak-256.
 * @param msg - message bytes to hash
 * @param opts - Reserved hash options.
 * @returns Digest bytes.
 * @example
 * Hash a message with SHA3-256.
 * ```ts
 * sha3_256(new Uint8Array([97, 98, 99]));
 * ```
 */
const sha3_256 = /* @__PURE__ */ (/* unused pure expression or super */ null && (genKeccak(0x06, 136, 32, 
/* @__PURE__ */ oidNist(0x08))));
/**
 * SHA3-384 hash function.
 * @param msg - message bytes to hash
 * @param opts - Reserved hash options.
 * @returns Digest bytes.
 * @example
 * Hash a message with SHA3-384.
 * ```ts
 * sha3_384(new Uint8Array([97, 98, 99]));
 * ```
 */
const sha3_384 = /* @__PURE__ */ (/* unused pure expression or super */ null && (genKeccak(0x06, 104, 48, 
/* @__PURE__ */ oidNist(0x09))));
/**
 * SHA3-512 hash function.
 * @param msg - message bytes to hash
 * @param opts - Reserved hash options.
 * @returns Digest bytes.
 * @example
 * Hash a message with SHA3-512.
 * ```ts
 * sha3_512(new Uint8Array([97, 98, 99]));
 * ```
 */
const sha3_512 = /* @__PURE__ */ (/* unused pure expression or super */ null && (genKeccak(0x06, 72, 64, 
/* @__PURE__ */ oidNist(0x0a))));
/**
 * Keccak-224 hash function.
 * @param msg - message bytes to hash
 * @param opts - Reserved hash options.
 * @returns Digest bytes.
 * @example
 * Hash a message with Keccak-224.
 * ```ts
 * keccak_224(new Uint8Array([97, 98, 99]));
 * ```
 */
const keccak_224 = /* @__PURE__ */ (/* unused pure expression or super */ null && (genKeccak(0x01, 144, 28)));
/**
 * Keccak-256 hash function. Different from SHA3-256.
 * @param msg - message bytes to hash
 * @param opts - Reserved hash options.
 * @returns Digest bytes.
 * @example
 * Hash a message with Keccak-256.
 * ```ts
 * keccak_256(new Uint8Array([97, 98, 99]));
 * ```
 */
const keccak_256 = /* @__PURE__ */ genKeccak(0x01, 136, 32);
/**
 * Keccak-384 hash function.
 * @param msg - message bytes to hash
 * @param opts - Reserved hash options.
 * @returns Digest bytes.
 * @example
 * Hash a message with Keccak-384.
 * ```ts
 * keccak_384(new Uint8Array([97, 98, 99]));
 * ```
 */
const keccak_384 = /* @__PURE__ */ (/* unused pure expression or super */ null && (genKeccak(0x01, 104, 48)));
/**
 * Keccak-512 hash function.
 * @param msg - message bytes to hash
 * @param opts - Reserved hash options.
 * @returns Digest bytes.
 * @example
 * Hash a message with Keccak-512.
 * ```ts
 * keccak_512(new Uint8Array([97, 98, 99]));
 * ```
 */
const keccak_512 = /* @__PURE__ */ (/* unused pure expression or super */ null && (genKeccak(0x01, 72, 64)));
const genShake = (suffix, blockLen, outputLen, info = {}) => _createXOFHasher((opts = {}) => {
    opts = checkOpts({}, opts, 'opts', ['dkLen']);
    return new Keccak(blockLen, suffix, opts.dkLen === undefined ? outputLen : opts.dkLen, true);
}, info);
/**
 * SHAKE128 XOF with 128-bit security and a 16-byte default output.
 * @param msg - message bytes to hash
 * @param opts - Optional output-length override. See {@link ShakeOpts}.
 * @returns Digest bytes.
 * @example
 * Hash a message with SHAKE128.
 * ```ts
 * shake128(new Uint8Array([97, 98, 99]), { dkLen: 32 });
 * ```
 */
const shake128 = 
/* @__PURE__ */
(/* unused pure expression or super */ null && (genShake(0x1f, 168, 16, /* @__PURE__ */ oidNist(0x0b))));
/**
 * SHAKE256 XOF with 256-bit security and a 32-byte default output.
 * @param msg - message bytes to hash
 * @param opts - Optional output-length override. See {@link ShakeOpts}.
 * @returns Digest bytes.
 * @example
 * Hash a message with SHAKE256.
 * ```ts
 * shake256(new Uint8Array([97, 98, 99]), { dkLen: 64 });
 * ```
 */
const shake256 = 
/* @__PURE__ */
(/* unused pure expression or super */ null && (genShake(0x1f, 136, 32, /* @__PURE__ */ oidNist(0x0c))));
/**
 * SHAKE128 XOF with 256-bit output (NIST version).
 * @param msg - message bytes to hash
 * @param opts - Optional output-length override. See {@link ShakeOpts}.
 * @returns Digest bytes.
 * @example
 * Hash a message with SHAKE128 using a 32-byte default output.
 * ```ts
 * shake128_32(new Uint8Array([97, 98, 99]), { dkLen: 32 });
 * ```
 */
const shake128_32 = 
/* @__PURE__ */
(/* unused pure expression or super */ null && (genShake(0x1f, 168, 32, /* @__PURE__ */ oidNist(0x0b))));
/**
 * SHAKE256 XOF with 512-bit output (NIST version).
 * @param msg - message bytes to hash
 * @param opts - Optional output-length override. See {@link ShakeOpts}.
 * @returns Digest bytes.
 * @example
 * Hash a message with SHAKE256 using a 64-byte default output.
 * ```ts
 * shake256_64(new Uint8Array([97, 98, 99]), { dkLen: 64 });
 * ```
 */
const shake256_64 = 
/* @__PURE__ */
(/* unused pure expression or super */ null && (genShake(0x1f, 136, 64, /* @__PURE__ */ oidNist(0x0c))));


/***/ }),

/***/ 370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
