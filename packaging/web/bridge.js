// Tells the linker that bridge.cpp's imports will be there. module/machine.mjs supplies them.
for (const name of ["textWidth", "imageSize", "fontFamily", "soundReads"])
    mergeInto(LibraryManager.library, { [name]: function () {} });
