#include "text/StopWords.h"

#include <algorithm>
#include <array>

namespace cw {

namespace {

constexpr auto stopWords = std::to_array<std::string_view>(
    {"a",    "aber", "als", "an",    "and",  "are", "as",  "at",  "auch", "auf",  "aus",  "be",    "bei",
     "but",  "by",   "das", "dass",  "dem",  "den", "der", "des", "die",  "ein",  "eine", "einer", "es",
     "for",  "from", "im",  "in",    "is",   "ist", "it",  "mit", "oder", "of",   "on",   "or",    "sich",
     "sind", "that", "the", "these", "this", "to",  "und", "von", "was",  "were", "with", "zu",    "zum"});

static_assert(std::is_sorted(stopWords.begin(), stopWords.end()));

} // namespace

bool isStopWord(std::string_view word)
{
    return std::binary_search(stopWords.begin(), stopWords.end(), word);
}

} // namespace cw
