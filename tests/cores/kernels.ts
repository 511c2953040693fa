// The same rules with other kernels.

import { makePlan } from '../../generators/core/src/plan/plan.ts';

export const withKernels = (rules, kernels) => ({ ...rules, kernels: { ...rules.kernels, ...kernels } });

/** The folded kernel is refused where two legs of one piece would share a bit. */
export function canFold(rules) {
  try {
    return Boolean(makePlan(withKernels(rules, { blockableLeaps: 'folded' })));
  } catch (error) {
    if (error.message.includes('"folded" kernel cannot serve')) return false;
    throw error;
  }
}
