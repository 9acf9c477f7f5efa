// Keeps names from the IR and from the file system text in every format.

#ifndef CANONFORM_REPORT_ESCAPE_H
#define CANONFORM_REPORT_ESCAPE_H

#include "llvm/ADT/StringRef.h"

#include <cstdint>
#include <string>

namespace canonform {

/// Spells bytes that are not UTF-8 as `\xNN`, so that distinct names stay so.
std::string toUtf8(llvm::StringRef bytes);

/// Spells control characters as `\xNN`: one line, safe on a terminal.
std::string printable(llvm::StringRef text);

/// `printable`, for the text and attributes of XML and HTML.
std::string escapeMarkup(llvm::StringRef text);

/// "1 input", "2 inputs".
std::string countOf(int64_t count, llvm::StringRef noun);

} // namespace canonform

#endif // CANONFORM_REPORT_ESCAPE_H
