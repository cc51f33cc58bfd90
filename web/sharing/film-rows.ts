import type { TemplateResult } from 'lit';
import type { Job } from '../api/job.ts';
import { loadFailure } from '../element/notice.ts';
import type { Work } from '../element/scheduler.ts';
import type { Theme } from '../figures/scene.ts';
import { themeAt } from '../figures/theme.ts';
import { loadMessages, type Messages } from '../locales/messages.ts';
import type { Sharing } from './dialog.ts';
import { fileStem } from './file-names.ts';
import { jobRow } from './job-row.ts';

type Maker = (lab: Sharing['lab'], t: Messages<'play'>, theme: Theme) => Job<Blob | HTMLCanvasElement>;

const films = {
  animation: { format: 'GIF', load: async (): Promise<Maker> => (await import('./gif.ts')).gifOf },
  filmstrip: { format: 'PNG', load: async (): Promise<Maker> => (await import('./filmstrip.ts')).filmstripOf },
};
type Film = keyof typeof films;

/** The rows that save Play as an image. That takes a few seconds, so each has its progress, and its button cancels. */
export function filmRows({ lab, t, exporter, close }: Sharing): () => TemplateResult[] {
  const works: Partial<Record<Film, Work<unknown>>> = {};

  async function save(film: Film, theme: Theme): Promise<void> {
    try {
      const [make, words] = await Promise.all([films[film].load(), loadMessages('play', lab.language)]);
      const name = `${fileStem(lab.experiment, film, { run: 0 })}.${films[film].format.toLowerCase()}`;
      works[film]?.cancel();
      if (lab.trained) works[film] = lab.begin(make(lab, words, theme), (image) => exporter.save(name, image), true);
      lab.refresh();
    } catch {
      close();
      lab.notify(loadFailure(() => save(film, theme)));
    }
  }

  function row(film: Film): TemplateResult {
    const ready = lab.trained && lab.outcomes[0].epochs() > 0;
    const start = (button: Element): unknown => save(film, themeAt(button.closest('.lab') as Element));
    return jobRow({ lab, t }, { what: t.films[film], format: films[film].format, ready, work: works[film], start });
  }

  return () => (Object.keys(films) as Film[]).map(row);
}
