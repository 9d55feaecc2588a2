// Recursive descent, loosest operator first. Each level of nesting takes at least one character,
// so the limit on length bounds the stack.
import type { Cursor } from './cursor.ts';
import { AFTER_EDGE, parsePool, plainPool, takeEdge, withEdge } from './parse-pool.ts';
import { finishRelation, OPEN_ENDED, takeRelation } from './parse-relation.ts';
import { arithmetic, literal, nodesOf, type Expression, type Pool } from './syntax.ts';

const NAME = /[a-z][a-z\d]*/y;
const RESERVED =
  /^(d(\d.*|f)?|let|if|then|else|and|or|not|is|min|max|matches|straight|exploding|(dis)?adv(antage)?|dis)$/;
const START = 'dice such as `2d6`, a number or `(`';
const NEXT = 'a sign such as `+` or `>=`';

const isRolled = (root: Expression): boolean =>
  nodesOf(root).some(({ kind }) => kind === 'pool' || kind === 'name');

const isD20 = (node: Expression): node is Pool => node.kind === 'pool' && node.die.faces === 20;

class Parser {
  readonly #cursor: Cursor;
  readonly #names: string[] = [];

  constructor(cursor: Cursor) {
    this.#cursor = cursor;
  }

  expression(): Expression {
    return this.#logic('or', /or/y, () => this.#logic('and', /and/y, () => this.#negation()));
  }

  #logic(operator: 'and' | 'or', word: RegExp, operand: () => Expression): Expression {
    let left = operand();
    while (this.#cursor.take(word)) {
      const right = operand();
      // In "d20 is 19 or 20", the 20 would be a condition of its own, and always true.
      if (operator === 'or' && isRolled(left) && !isRolled(right))
        this.#cursor.refuse(
          '`or` needs a whole test on each side. Write a range such as `>= 19`, or `let r = d20; r = 1 or r = 20`.',
        );
      left = { kind: 'logic', operator, left, right };
    }
    return left;
  }

  #negation(): Expression {
    if (this.#atName() || !this.#cursor.take(/not/y)) return this.#comparison();
    return { kind: 'not', operand: this.#negation() };
  }

  #comparison(): Expression {
    const cursor = this.#cursor;
    const left = this.#sum();
    const relation = takeRelation(cursor) ?? (cursor.peek(OPEN_ENDED) && '=');
    if (!relation) return left;
    const right = this.#sum();
    const operator = finishRelation(cursor, relation);
    if (takeRelation(cursor)) {
      cursor.refuse('compare twice with a name, as in `let r = 2d6; r >= 5 and r <= 9`.');
    }
    return this.#withLateEdge({ kind: 'comparison', operator, left, right });
  }

  #sum(): Expression {
    let left = this.#product();
    const mayWantEdge = isD20(left) && left.selections.length === 0;
    for (let sign; (sign = this.#cursor.take(/[+-]/y)?.[0]);) {
      const right = this.#product();
      if (mayWantEdge && !isD20(right) && this.#cursor.peek(AFTER_EDGE))
        this.#cursor.refuse(
          'which dice have that? Write `d20 with advantage + d4`, or `d20 + (d4 with advantage)`.',
        );
      left = arithmetic(sign === '+' ? '+' : '-', left, right);
    }
    return left.kind === 'arithmetic' ? this.#withLateEdge(left) : left;
  }

  /** In "d20 + 5 with advantage", the words belong to the d20 that leads. */
  #withLateEdge(whole: Expression): Expression {
    const end = takeEdge(this.#cursor);
    if (!end) return whole;
    const apply = (node: Expression): Expression => {
      if ('left' in node) return { ...node, left: apply(node.left) };
      if (isD20(node)) return withEdge(this.#cursor, node, end);
      return this.#cursor.refuse(
        'put that straight after its dice, as in `d8 with advantage + 3`.',
      );
    };
    return apply(whole);
  }

  #product(): Expression {
    let left = this.#signed();
    for (let sign; (sign = this.#cursor.take(/[*/]/y)?.[0]);) {
      left = arithmetic(sign === '*' ? '*' : '/', left, this.#signed());
    }
    return left;
  }

  #signed(): Expression {
    const sign = this.#cursor.take(/[+-]/y)?.[0];
    if (sign === undefined) return this.#term();
    const operand = this.#signed();
    if (sign === '+') return operand;
    return operand.kind === 'number' ? literal(-operand.value) : { kind: 'negate', operand };
  }

  #term(): Expression {
    const cursor = this.#cursor;
    const count = this.#count();
    if (count && cursor.take(/#/y)) return { kind: 'repeat', count, body: this.#term() };
    if (cursor.take(/exploding/y)) {
      const dice = count ?? literal(cursor.takeNumber() ?? 1);
      cursor.need(/d/y, 'dice such as `d6`');
      return parsePool(cursor, dice, true);
    }
    if (cursor.take(/d(?![a-eg-z])/y)) return parsePool(cursor, count ?? literal(1), false);
    return count ?? this.#word();
  }

  /** Anything that can stand before `d` or `#`. */
  #count(): Expression | undefined {
    const cursor = this.#cursor;
    if (this.#atName()) return { kind: 'name', name: cursor.need(NAME, 'a name')[0] };
    if (cursor.take(/\(/y)) return this.#closedBy(/\)/y, '`)`');
    const value = cursor.takeNumber();
    return value === undefined ? undefined : literal(value);
  }

  #word(): Expression {
    const cursor = this.#cursor;
    const end = takeEdge(cursor);
    if (end) return withEdge(cursor, plainPool(literal(1), { faces: 20 }), end);
    const word = cursor.take(/let|if|min|max|matches|straight/y)?.[0];
    if (word === 'let') return this.#let();
    if (word === 'min' || word === 'max') return this.#extreme(word);
    if (word === 'matches' || word === 'straight') return this.#pattern(word);
    if (word === 'if') {
      const condition = this.#closedBy(/then/y, '`then`');
      const yes = this.#closedBy(/else/y, '`else`');
      return { kind: 'if', condition, yes, no: this.expression() };
    }
    return cursor.expected(this.#names.length > 0 ? `a name given by \`let\`, ${START}` : START);
  }

  #let(): Expression {
    const cursor = this.#cursor;
    const [name] = cursor.need(NAME, 'a name, as in `let r = d20; r + r`');
    if (RESERVED.test(name)) cursor.refuse('that name already has a meaning. Try `r`.');
    cursor.need(/=/y, '`=` and a roll');
    const value = this.#closedBy(/;/y, '`;`');
    this.#names.push(name);
    const body = this.expression();
    this.#names.pop();
    return { kind: 'let', name, value, body };
  }

  #extreme(operator: 'min' | 'max'): Expression {
    this.#cursor.need(/\(/y, `\`(\`, as in \`${operator}(d6, d8)\``);
    let left = this.#closedBy(/,/y, 'a comma');
    do left = arithmetic(operator, left, this.expression());
    while (this.#cursor.take(/,/y));
    this.#cursor.need(/\)/y, `\`)\`, or ${NEXT}`);
    return left;
  }

  #pattern(score: 'matches' | 'straight'): Expression {
    this.#cursor.need(/\(/y, `\`(\`, as in \`${score}(5d6)\``);
    const pool = this.#closedBy(/\)/y, '`)`');
    if (pool.kind === 'pool' && pool.score === 'total') return { ...pool, score };
    return this.#cursor.refuse(`this takes one pool of dice, as in \`${score}(5d6)\`.`);
  }

  #closedBy(closer: RegExp, name: string): Expression {
    const inside = this.expression();
    this.#cursor.need(closer, `${name}, or ${NEXT}`);
    return inside;
  }

  #atName(): boolean {
    return this.#names.length > 0 && this.#names.includes(this.#cursor.peek(NAME)?.[0] ?? '');
  }
}

export function parse(cursor: Cursor): Expression {
  const expression = new Parser(cursor).expression();
  if (!cursor.atEnd) cursor.expected(`${NEXT}, or after dice \`kh3\`, \`ro1\`, \`!\` or \`cs>=8\``);
  return expression;
}
