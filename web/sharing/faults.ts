import { LabError } from '../api/errors.ts';
import type { Lab } from '../element/lab.ts';
import { type Fault, faults } from '../locales/link-faults.ts';
import { FragmentError } from './fragment.ts';

/** An error that speaks whichever language the lab has when it is shown. */
export const faultOf = (lab: Lab, fault: Fault): LabError => new LabError(() => faults[lab.language][fault]);

/** Gives the lab's own words to a link that cannot be unpacked. */
export const worded = (lab: Lab, error: unknown): unknown =>
  error instanceof FragmentError ? faultOf(lab, error.fault) : error;
