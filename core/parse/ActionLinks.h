#pragma once

#include "parse/HtmlTokenizer.h"

namespace cw {

/// Whether the start tag at `tokenizer` asks for a confirmation, names a method other than GET, or has the label of
/// an action.
bool hasActionAttribute(HtmlTokenizer &tokenizer);

/// Whether anchor text is a command such as "Delete" or "Cancel this order", and not the title of an article.
bool isActionLabel(std::string_view text);

} // namespace cw
