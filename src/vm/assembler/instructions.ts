// The pass that reads each instruction's operands.

import { inOurWay } from './advice/our-way.ts';
import type { Report } from './diagnostics.ts';
import type { Outline } from './outline.ts';
import { type ReadOperation, readStatement } from './statements.ts';

export function readInstructions(outline: Outline, report: Report): ReadOperation[] {
  return outline.instructions.map((statement) => {
    const { operation, problems } = readStatement(statement, statement.instruction, outline);
    const whole = problems.length > 0 ? inOurWay(statement, outline) : undefined;
    for (const problem of whole ? [whole] : problems) report(statement.line, problem);
    return operation;
  });
}
