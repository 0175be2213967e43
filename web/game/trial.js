// The level that an author is trying, if this page is a frame in the workshop. A page of another
// site cannot give one, since `frameElement` is then null.

export function trial() {
  return frameElement?.trial;
}
