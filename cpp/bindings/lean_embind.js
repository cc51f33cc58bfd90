// Parts of Embind's JavaScript that the core never uses, replaced so that they stay out of the download.
addToLibrary({
  // No smart pointer, base class or overload is bound. A binding that needs one fails until its line goes.
  /** @type {(handle: object) => object} */
  $attachFinalizer: (handle) => handle,
  $genericPointerToWireType: null,
  $ensureOverloadTable: null,
  // The build has already failed if a type is not registered.
  $throwUnboundTypeError: null,
});
