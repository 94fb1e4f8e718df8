#include "text/Phrase.h"

#include "text/WordSplitter.h"

#include <algorithm>
#include <deque>

namespace cw {

Phrase::Phrase(std::string_view typed)
{
    size_t end = 0;
    bool endsInOverlap = false;
    for (WordSplitter splitter(typed); splitter.next();) {
        words.emplace_back(splitter.word());
        end = splitter.end();
        endsInOverlap = splitter.endsRun() && splitter.overlapsPrevious();
        endsInPrefix = splitter.endsRun() && !splitter.overlapsPrevious();
    }
    text = typed.substr(0, end);
    // The document's run may go on where the phrase ends.
    if (endsInOverlap)
        words.pop_back();
}

bool Phrase::occursIn(std::string_view document) const
{
    if (words.empty())
        return false;
    std::deque<std::string> before;
    for (WordSplitter splitter(document); splitter.next();) {
        const std::string_view word = splitter.word();
        const bool isLast = endsInPrefix ? word.starts_with(words.back()) : word == words.back();
        if (isLast && std::equal(before.begin(), before.end(), words.begin(), words.end() - 1))
            return true;
        before.emplace_back(word);
        if (before.size() == words.size())
            before.pop_front();
    }
    return false;
}

} // namespace cw
