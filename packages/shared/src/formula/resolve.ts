import { type Attribute, AUTO, parseIntegers } from '../catalog/attributes.ts';
import { excerpt } from '../messages/phrase.ts';
import { type BoundArgument, type BoundCall, bindCall, listGivenArguments, readDtype } from './arguments.ts';
import { FormulaError } from './error.ts';
import type { Span } from './formula.ts';
import { CAST_METHODS, constantNamed, type FunctionId } from './functions.ts';
import { fold, readLiteral } from './literals.ts';
import {
  type CastTarget,
  ELLIPSIS,
  Lowering,
  type Operation,
  type Term,
  transposeTerm,
  type Value,
} from './lower.ts';
import type { BinarySign, CallExpression, Expression, Line, Name } from './syntax.ts';

const SIGNS: Record<BinarySign, FunctionId> = {
  '+': 'add',
  '-': 'sub',
  '*': 'mul',
  '/': 'div',
  '**': 'pow',
  '@': 'matmul',
};

/** An Experiment can store an input of such a name. */
const INPUT_NAME = /^[a-z]\w{0,31}$/i;

export interface InputUse {
  /** `self.weight` is the input `weight`. */
  spelling: string;
  span: Span;
}

const withoutBrackets = (expression: Expression): Expression =>
  expression.kind === 'brackets' ? withoutBrackets(expression.operand) : expression;

const isDtypeOfTensor = (expression: Expression): expression is Name =>
  expression.kind === 'name' && expression.name.endsWith('.dtype');

/** The resolver follows a formula's lines, and finds what each name and expression stands for. */
export class Resolver {
  readonly lowering = new Lowering();
  /** The map has the first use of each input, in order. */
  readonly inputs = new Map<string, InputUse>();
  private readonly named = new Map<string, Value>();
  private readonly namedDtypes = new Map<string, CastTarget>();

  constructor(private readonly clean: string) {}

  /** Follows a line that is not the last. Besides a value, it can name a dtype: `dtype = x.dtype`. */
  define(line: Line): void {
    const { name, value } = line;
    const isDtype =
      value.kind === 'name' &&
      value.name.includes('.') &&
      !value.name.startsWith('self.') &&
      readDtype(value);
    if (name && (isDtype || isDtypeOfTensor(value)))
      this.namedDtypes.set(name.name, this.resolveDtype(value));
    else this.resolveLine(line);
  }

  resolveLine({ name, value: expression }: Line): Value {
    const { value } = this.resolve(expression);
    if (!name) return value;
    if ('draft' in value) value.draft.name ??= name.name;
    this.named.set(name.name, value);
    return value;
  }

  /** Returns the text of the span on one line, with each term's label in its place. */
  private print({ from, to }: Span, terms: readonly Term[] = []): string {
    let text = '';
    let at = from;
    for (const { span, label } of terms) {
      text += this.clean.slice(at, span.from) + label;
      at = span.to;
    }
    return (text + this.clean.slice(at, to)).replace(/\s+/g, ' ').replace(/(?<=\() |,? (?=\))/g, '');
  }

  private resolve(expression: Expression): Term {
    const span = { from: expression.from, to: expression.to };
    const value = this.resolveValue(expression, span);
    const isNamed = withoutBrackets(expression).kind === 'name';
    if ('draft' in value && !isNamed) return { value, span, label: ELLIPSIS };
    return {
      value,
      span,
      label: this.print(span, 'transposed' in value && !isNamed ? [value.transposed] : []),
    };
  }

  private resolveValue(expression: Expression, span: Span): Value {
    const describe = (id: FunctionId, terms: Term[]): Operation => {
      return { id, terms, attributes: {}, span, label: this.print(span, terms) };
    };
    switch (expression.kind) {
      case 'number':
        return { literal: readLiteral(expression.text, span) };
      case 'lastAxis':
        throw new FormulaError('formula.shape', span);
      case 'transpose':
        return transposeTerm(this.resolve(expression.operand), expression.swap);
      case 'string':
      case 'list':
        throw new FormulaError('formula.unexpected', span, { text: excerpt(this.print(span)) });
      case 'name':
        return this.resolveName(expression);
      case 'brackets':
      case 'plus':
        return this.resolve(expression.operand).value;
      case 'minus':
        return this.lowering.lower(describe('neg', [this.resolve(expression.operand)]));
      case 'binary': {
        const { sign, left, right } = expression;
        const operation = describe(SIGNS[sign], [this.resolve(left), this.resolve(right)]);
        return sign === '/' ? this.lowering.lowerQuotient(operation) : this.lowering.lower(operation);
      }
      case 'call':
        return this.resolveCall(expression, span);
    }
  }

  private resolveName({ name: spelling, ...span }: Name): Value {
    const named = this.named.get(spelling);
    if (named) return named;
    if (this.namedDtypes.has(spelling))
      throw new FormulaError('formula.unexpected', span, { text: excerpt(spelling) });
    const literal = constantNamed(spelling);
    if (literal !== undefined) return { literal };

    const text = excerpt(spelling);
    const input = spelling.replace(/^self\./, '');
    if (/^(None|True|False)$/.test(input)) throw new FormulaError('formula.unexpected', span, { text });
    if (input.includes('.')) throw new FormulaError('formula.dotted', span, { text });
    if (!INPUT_NAME.test(input)) throw new FormulaError('formula.inputName', span, { text });
    const first = this.inputs.get(input) ?? { spelling, span };
    if (first.spelling !== spelling) throw new FormulaError('formula.sameInput', span, { text: input });
    this.inputs.set(input, first);
    return { input };
  }

  /** The dtype of a computed value depends on promotion, so only an input or a cast can lend its dtype. */
  private borrowDtype(tensor: Expression): CastTarget {
    const { value, span } = this.resolve(tensor);
    if ('input' in value) return { input: value.input, span };
    if ('draft' in value && value.draft.cast) return value.draft.cast;
    throw new FormulaError('formula.computedDtype', span);
  }

  private resolveDtype(expression: Expression): CastTarget {
    const named = expression.kind === 'name' && this.namedDtypes.get(expression.name);
    if (named) return named;
    const dtype = readDtype(expression);
    if (dtype) return { dtype };
    if (!isDtypeOfTensor(expression))
      throw new FormulaError('formula.dtype', expression, { text: excerpt(this.print(expression)) });
    const tensor: Name = { ...expression, name: expression.name.replace(/\.dtype$/, '') };
    return this.borrowDtype(tensor);
  }

  private resolveCast({ name }: Name, { bound }: BoundCall): CastTarget | undefined {
    const given = bound.find(({ parameter }) => parameter.kind === 'dtype')?.value;
    if (given) return name === 'type_as' ? this.borrowDtype(given) : this.resolveDtype(given);
    const dtype = CAST_METHODS.get(name);
    return dtype && { dtype };
  }

  private resolveInteger(expression: Expression): bigint {
    const { value } = this.resolve(expression);
    if ('literal' in value && typeof value.literal === 'bigint') return value.literal;
    throw new FormulaError('formula.integerNeeded', expression);
  }

  private resolveAxes(expression: Expression, name: string): string {
    const bare = withoutBrackets(expression);
    const items = bare.kind === 'list' ? bare.items : [bare];
    if (name === 'normalizedShape' && items.length === 1 && items[0].kind === 'lastAxis') return AUTO;
    const text = items.map((item) => this.resolveInteger(item)).join();
    if (!parseIntegers(text))
      throw new FormulaError('call.attributeList', expression, { name, value: excerpt(text) });
    return text;
  }

  private resolveArgument({ parameter: { kind, names, choices }, value }: BoundArgument): Term {
    const toTerm = (attribute: Attribute): Term => ({
      value: { attribute },
      span: value,
      label: this.print(value),
    });
    if (kind === 'axes') return toTerm(this.resolveAxes(value, names[0]));
    if (kind === 'flag') {
      const word = this.print(value);
      if (word !== 'True' && word !== 'False')
        throw new FormulaError('formula.choice', value, { choices: 'True, False' });
      return toTerm(word === 'True');
    }
    if (!choices || value.kind === 'number') return this.resolve(value);
    const word = value.kind === 'string' ? value.text : '';
    if (Object.hasOwn(choices, word))
      return { value: { literal: BigInt(choices[word]) }, span: value, label: this.print(value) };
    const words = Object.keys(choices).map((choice) => `'${choice}'`);
    throw new FormulaError('formula.choice', value, { choices: words.join(', ') });
  }

  /** Returns the value of a call that only Python has, such as `float('inf')` and `math.log(8, 2)`. */
  private resolvePythonCall(
    { owner, callee, arguments: given }: CallExpression,
    span: Span,
  ): Value | undefined {
    const [first, second] = given.map(({ value }) => value);
    if (!owner && callee.name === 'float' && given.length === 1 && first.kind === 'string') {
      const [, sign, word] = /^([-+]?)(inf|nan)(inity)?$/.exec(first.text.toLowerCase()) ?? [];
      if (word) return { literal: (sign === '-' ? -1 : 1) * Number(constantNamed(word)) };
    }
    if (owner?.kind !== 'name' || owner.name !== 'math' || callee.name !== 'log' || given.length !== 2)
      return;
    const logarithms = [first, second].map((expression) => {
      const { value } = this.resolve(expression);
      if (!('literal' in value))
        throw new FormulaError('formula.numberNeeded', expression, { name: 'math.log' });
      return fold('log', [value.literal], span);
    });
    return { literal: fold('div', logarithms, span) };
  }

  /** Returns the value of `x.t()` and `x.transpose(-2, -1)`, which are views and make no call. */
  private resolveTranspose(call: CallExpression, span: Span): Value | undefined {
    const { name } = call.callee;
    if (name !== 't' && name !== 'transpose') return undefined;
    const [tensor, ...axes] = listGivenArguments(call).map(({ value }) => value);
    if (!tensor || axes.length !== (name === 't' ? 0 : 2))
      throw new FormulaError('formula.transposeUsage', span);
    const [first = 0, second = 1] = axes.map((axis) => Number(this.resolveInteger(axis)));
    return transposeTerm(this.resolve(tensor), [first, second]);
  }

  private resolveCall(call: CallExpression, span: Span): Value {
    const inPython = this.resolvePythonCall(call, span) ?? this.resolveTranspose(call, span);
    if (inPython) return inPython;
    const boundCall = bindCall(call);
    const { bound, parameters, module } = boundCall;
    const written = bound.filter(({ parameter }) => parameter.kind !== 'dtype');
    const resolved = new Map(written.map((one) => [one.parameter, this.resolveArgument(one)]));
    const terms: Term[] = [];
    const attributes: Record<string, Term> = {};
    for (const parameter of parameters) {
      const term = resolved.get(parameter);
      if (term && parameter.kind === 'value') terms.push(term);
      else if (term) attributes[parameter.names[0]] = term;
      else if (parameter.kind === 'value' && boundCall.id !== 'clamp')
        terms.push({ value: { omitted: true }, span, label: '' });
    }
    const cast = this.resolveCast(call.callee, boundCall);
    const label = this.print(module ? { ...span, from: call.callee.from } : span, [...resolved.values()]);
    const operation = { id: chooseClamp(boundCall), terms, attributes, cast, span };
    const [{ value }] = terms;
    if (!call.owner && 'literal' in value && call.callee.name === 'float')
      return { literal: Number(value.literal) };
    const result = this.lowering.lower({ ...operation, label: label.replace(/^… ?\./, `(${ELLIPSIS}).`) });
    // The `math` module gives floats, even for integers.
    return module === 'math' && 'literal' in result ? { literal: Number(result.literal) } : result;
  }
}

/** A `clamp` with one bound is one call. */
function chooseClamp({ id, bound }: BoundCall): FunctionId {
  if (id !== 'clamp' || bound.length === 3) return id;
  return bound.some(({ parameter }) => parameter.names.includes('min')) ? 'clamp_min' : 'clamp_max';
}
