// What a file is, by its name alone, so that what cannot be a program is never read.

export type FileKind =
  /** What macOS and Windows leave in folders. It is never mentioned. */
  | { readonly is: 'litter' }
  | { readonly is: 'other'; readonly reason: string }
  /** It is no program either, but a student may hand it in by mistake. */
  | { readonly is: 'mistaken'; readonly reason: string }
  /** It may well hold a student's program, in a form that cannot be read. */
  | { readonly is: 'document'; readonly reason: string }
  /** It is read, and counts only if it shows a program. */
  | { readonly is: 'page' }
  /** It is read to learn who the students are. */
  | { readonly is: 'receipt' }
  | { readonly is: 'zip' }
  | { readonly is: 'text' };

const endings = (list: string): RegExp => new RegExp(`\\.(${list.replaceAll(' ', '|')})$`, 'i');
const other = (what: string): FileKind => ({ is: 'other', reason: `This is ${what}, not a program.` });
const mistaken = (what: string): FileKind => ({ is: 'mistaken', reason: `This is ${what}, not a program.` });
const document = (what: string): FileKind => ({
  is: 'document',
  reason: `This file is ${what}, not plain text. Save it as plain text (UTF-8).`,
});

export const WORD_DOCUMENT =
  'This file is a word processor document, not plain text. Save it as plain text (UTF-8).';

/** Stands for the contents of a folder that has none. */
export const EMPTY_FOLDER = '.empty';

export const PROGRAM_ENDING = /\.(asm|c)(\.txt)?$/i;

/** The first match decides. A course site may have put its own words and a `_` or a ` - ` before the name. */
const KINDS: readonly (readonly [RegExp, FileKind])[] = [
  [
    /^(\._.*|__MACOSX|\.DS_Store|\.empty|\.localized|(eh)?thumbs\.db|desktop\.ini|Icon\r|~\$.*|\.~lock\..*)$/is,
    { is: 'litter' },
  ],
  [/~$|^#.*#$/, mistaken("an editor's backup")],
  [endings('bak backup old orig save sw[a-p] tmp'), mistaken("an editor's backup")],
  [/^\.(git|hg|svn)|_\.git\w+$|^node_modules$/i, other('part of a repository')],
  [/^\.(?!(asm|c)$)/i, other('a hidden file or folder')],
  [/_attempt_\d{4}(-\d\d){5}\.txt$|^submission_metadata\.yml$/, { is: 'receipt' }],
  [PROGRAM_ENDING, { is: 'text' }],
  [endings('zip'), { is: 'zip' }],
  [
    /(^|[^a-z])(read[ _-]?me|lies[ _-]?mich|l[eé]ame|leia[ _-]?me|lisez[ _-]?moi)(?![a-z])|\.(md|markdown|rst)$/i,
    other('a read-me'),
  ],
  [
    /(^|_| - )(licen[cs]e|copying|changelog|(gnu)?makefile|cmakelists|dockerfile|codeowners)(\.txt)?$/i,
    other('part of a repository'),
  ],
  [/^index\.html?$/i, other("the course site's index")],
  [endings('html?'), { is: 'page' }],
  [endings('docx? odt pages rtf gdoc'), { is: 'document', reason: WORD_DOCUMENT }],
  [endings('pdf'), document('a PDF')],
  [
    endings('7z rar tar gz tgz'),
    { is: 'document', reason: 'Of archives, only a zip can be opened. Unpack this one first.' },
  ],
  [endings('csv tsv xls[xm]? ods numbers gsheet'), other('a spreadsheet')],
  [endings('pptx? odp gslides'), mistaken('a slide show')],
  [endings('png jpe?g gif bmp webp heic tiff? svg ico'), mistaken('a picture')],
  [endings('mp[34] m4[av] mov avi mkv webm wmv wav ogg'), mistaken('a video or a recording')],
  [endings('json ya?ml toml xml ini cfg lock log url lnk webloc'), other('a file of settings or data')],
  [/\.h(\.txt)?$/i, other('a C header')],
  [endings('out o obj'), other("a C compiler's output")],
  [
    endings('py ipynb m?js ts css java class jar sh bat ps1 exe dll cpp cc cxx hpp'),
    mistaken('code of another kind'),
  ],
];

export function kindOf(name: string): FileKind {
  return KINDS.find(([pattern]) => pattern.test(name))?.[1] ?? { is: 'text' };
}

/** Such a folder is listed as one file, and not searched. */
export function isClosedFolder(name: string): boolean {
  return /^(\..*|__MACOSX|node_modules)$/s.test(name);
}
