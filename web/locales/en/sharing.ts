export default {
  close: 'Close',
  pages: { link: 'Link', embed: 'Embed', files: 'Download' },
  copy: 'Copy',
  copied: 'Copied.',
  copyByHand: 'The browser does not allow copying here. The text is selected: press Ctrl+C or ⌘C.',

  linkIntro:
    'The link holds the whole experiment, your points included, but of an imported table only what is in use. Nothing is uploaded.',
  qr: 'QR code of the link',
  enlarge: 'Enlarge the QR code',
  noQr: 'This link is too long for a QR code.',
  longLink: 'Some chat and mail programs cut a link this long. If so, send the experiment’s file.',
  tooLargeForLink: 'This experiment is too large for a link. Send its file, which opens under Share → Download.',
  saveExperiment: 'Save the experiment’s file',
  reach: {
    local:
      'This lab runs on localhost or a private network, so this works only there. Put the site online to share it.',
    insecure:
      'This lab’s address begins with http, so a post on an https site will block it. Share from a copy with an https address.',
    file: 'This lab was opened from a file, so the link works only on this computer. Others need the experiment’s file.',
  },
  noAddress:
    'This copy of the lab has no web address: it was opened from a file, or is built into another site. Share from a hosted copy, or send the experiment’s file.',

  way: 'How to embed',
  ways: { script: 'Script tag', frame: 'iframe', pen: 'CodePen', image: 'Image' },
  wayHints: {
    script: 'For a site whose HTML you control. It follows the site’s width and colours.',
    frame: 'For sites that allow frames but no scripts, such as most course platforms.',
    pen: 'For Qiita, Zenn and velog. Save the pen, then embed it in your post.',
    image: 'For everywhere else. Upload the image, and link it to the experiment.',
  },
  show: 'Show',
  shown: { controls: 'Controls', status: 'Result', transport: 'Playback', tools: 'Drawing', panels: 'All views' },
  view: (name: string) => `${name} view`,
  lock: 'Lock',
  everything: 'Everything',
  theme: 'Colours',
  themes: { auto: 'Automatic', light: 'Light', dark: 'Dark' },
  preview: 'Preview',
  openPen: 'Open in CodePen',
  saveImage: 'Save the image',
  needsFile: 'This experiment is too large for the tag. Put its file beside your post; it may be up to 5 MB.',
  tooLargeToEmbed: 'This experiment is too large for this. Use the script tag with its file, or an image.',
  title: 'Perceptron Lab',
  openInLab: 'Open this experiment in Perceptron Lab',
  downloadFile: 'This experiment’s file, for Perceptron Lab',
  imageAlt: (status: string) => `Decision regions. ${status}`,

  figure: (index: number) => `Figure ${index}`,
  data: 'Data',
  history: 'History of the weights',
  python: 'NumPy and matplotlib script',
  ofRun: (what: string, run: number) => `${what}, run ${run}`,
  experiment: 'The whole experiment',
  saveAs: (what: string, format: string) => `Save as ${format}: ${what}`,
  openFile: 'Open an experiment’s file…',
  ifBlocked: 'If no download began, this frame forbids it. Copy from here instead.',

  /** In the exported Python script. */
  comments: {
    title: (rule: string, textbook: string) => `A run from Perceptron Lab: ${rule}, as in ${textbook}.`,
    rows: 'Each point has its features, and then the index of its class.',
    heldBack: 'These rows are held back for testing.',
    joinsAt: 'The epoch, from 0, at which each point joins the training.',
    constantColumn: 'a constant column becomes 0',
    leftToRight: 'X @ w + b, but added strictly left to right: on the boundary, the last bit decides.',
    answers: { pocket: 'the best weights so far', average: 'the answer is the mean of the weights after each sample' },
    overflow: 'after this, the numbers overflow',
    oneVsRest: 'One neuron for each class, against the rest.',
    slice: 'a slice, with the other features at their means',
  },
};
