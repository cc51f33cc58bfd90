import { type Language, loadMessages } from '../messages/catalog.ts';
import * as exercise from '../messages/exercise/index.ts';
import * as lab from '../messages/lab/index.ts';
import * as setup from '../messages/setup/index.ts';
import * as teacher from '../messages/teacher/index.ts';

/** The teacher's page names what the lab and the exercises name, in their words. */
export interface Words extends teacher.Messages {
  language: Language;
  exercise: exercise.Messages;
  lab: lab.Messages;
  setup: setup.Messages;
}

export async function loadWords(language: Language): Promise<Words> {
  const [own, ...others] = await Promise.all([
    loadMessages(teacher.catalog, language),
    loadMessages(exercise.catalog, language),
    loadMessages(lab.catalog, language),
    loadMessages(setup.catalog, language),
  ]);
  return { ...own, language, exercise: others[0], lab: others[1], setup: others[2] };
}
