export type PageName = 'index' | 'lessons' | 'teacher' | 'exercise';

/** The address of one of the site's pages, in the language that the user chose. In offline.html they are all one file. */
export function pageAddress(page: PageName, fragment = ''): string {
  const here = new URL(location.href);
  const offline = document.documentElement.hasAttribute('data-offline');
  const address = new URL(offline ? here.pathname : `${page}.html`, here);
  if (offline && page !== 'index') address.searchParams.set('page', page);
  for (const kept of ['lang', 'projector']) {
    const value = here.searchParams.get(kept);
    if (value !== null) address.searchParams.set(kept, value);
  }
  address.hash = fragment;
  return address.href;
}

/** Changes one parameter of this page's address without adding to the history. `null` removes it. */
export function setParameter(name: string, value: string | null): void {
  const address = new URL(location.href);
  if (value === null) address.searchParams.delete(name);
  else address.searchParams.set(name, value);
  history.replaceState(history.state, '', address);
}
