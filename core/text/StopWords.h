#pragma once

#include <string_view>

namespace cw {

/// Whether a word from WordSplitter is one of the commonest English or German function words.
/// The list is part of the workspace format: deleting a document must leave out the same words as adding it did.
bool isStopWord(std::string_view word);

} // namespace cw
