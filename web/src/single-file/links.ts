// Help links to files of the site, which do not lie beside the single file.

function textInPlaceOf(address: string): string | undefined {
  if (address === 'notices.txt') return document.getElementById(address)?.textContent;
  if (!address.startsWith('guides/') || location.protocol !== 'file:') return undefined;
  return 'The guides are on the Tickscope site, and not in this file. Its Examples and Lessons menus cover the same rules.';
}

const openAddress = window.open.bind(window);
window.open = (address, ...rest) => {
  const text = textInPlaceOf(String(address));
  return openAddress(text === undefined ? address : URL.createObjectURL(new Blob([text], { type: 'text/plain;charset=utf-8' })), ...rest);
};

export {};
