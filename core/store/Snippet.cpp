#include "store/Snippet.h"

#include "base/Tr.h"
#include "text/WordSplitter.h"

#include <bit>
#include <deque>
#include <re2/re2.h>

namespace cw {

namespace {

constexpr size_t passageBytes = 220;
constexpr size_t leadBytes = 50;
constexpr size_t mostPlaces = 500;
// Past this, a passage with some of the words is good enough.
constexpr size_t mostBytesSearched = 50'000;

struct Place {
    size_t start;
    size_t end;
    uint64_t termBit;
};

void collectTerms(const Query &query, std::vector<const Query *> &terms)
{
    if (query.occur == Query::Occur::MustNot)
        return;
    if (const auto *clauses = std::get_if<Query::Group>(&query.test)) {
        for (const Query &clause : *clauses)
            collectTerms(clause, terms);
    } else if (query.field.type() == QueryField::Type::Words && terms.size() < 64) {
        terms.push_back(&query);
    }
}

using Words = std::deque<std::pair<std::string, size_t>>;

/// How many of the last words the term matches.
size_t wordsMatched(const Query &term, const Words &words)
{
    const std::string &last = words.back().first;
    if (const auto *pattern = std::get_if<Query::Pattern>(&term.test))
        return RE2::FullMatch(last, *pattern->expression);
    const auto *phrase = std::get_if<Phrase>(&term.test);
    if (!phrase || phrase->words.empty() || phrase->words.size() > words.size() ||
        !(phrase->endsInPrefix ? last.starts_with(phrase->words.back()) : last == phrase->words.back()))
        return 0;
    const bool agrees = std::equal(phrase->words.rbegin() + 1, phrase->words.rend(), words.rbegin() + 1,
                                   [](const std::string &wanted, const auto &word) { return wanted == word.first; });
    return agrees ? phrase->words.size() : 0;
}

std::vector<Place> findPlaces(std::string_view text, const Query &query)
{
    constexpr size_t longestPhrase = 32;
    std::vector<const Query *> terms;
    collectTerms(query, terms);
    std::vector<Place> places;
    Words words;
    for (WordSplitter splitter(text); !terms.empty() && places.size() < mostPlaces &&
                                      (places.empty() || splitter.end() < mostBytesSearched) && splitter.next();) {
        words.emplace_back(splitter.word(), splitter.start());
        if (words.size() > longestPhrase)
            words.pop_front();
        for (size_t term = 0; term < terms.size(); ++term) {
            if (const size_t count = wordsMatched(*terms[term], words))
                places.push_back({words[words.size() - count].second, splitter.end(), uint64_t(1) << term});
        }
    }
    std::ranges::sort(places, {}, &Place::start);
    return places;
}

size_t bestStart(const std::vector<Place> &places)
{
    size_t start = 0;
    int mostTerms = 0;
    for (auto first = places.begin(); first != places.end(); ++first) {
        uint64_t terms = 0;
        for (auto place = first; place != places.end() && place->start < first->start + passageBytes - leadBytes;
             ++place)
            terms |= place->termBit;
        if (std::popcount(terms) > mostTerms) {
            mostTerms = std::popcount(terms);
            start = first->start;
        }
    }
    return start;
}

/// The next beginning of a word that is near, or else of a character.
size_t boundaryFrom(std::string_view text, size_t position)
{
    constexpr size_t reach = 20;
    if (position == 0 || position >= text.size())
        return std::min(position, text.size());
    if (const size_t space = text.substr(position, reach).find_first_of(" \n"); space != std::string_view::npos)
        return position + space + 1;
    while (position < text.size() && (text[position] & 0xc0) == 0x80)
        ++position;
    return position;
}

} // namespace

Snippet snippetOf(std::string_view text, const Query &query)
{
    const std::vector<Place> places = findPlaces(text, query);
    const size_t best = bestStart(places);
    size_t position = boundaryFrom(text, best - std::min(best, leadBytes));
    const size_t end = boundaryFrom(text, position + passageBytes);
    Snippet snippet{position > 0 ? "…" : ""};
    const auto copyUpTo = [&](size_t stop) {
        snippet.text += toQString(text.substr(position, stop - position)).replace('\n', ' ');
        position = stop;
    };
    for (const Place &place : places) {
        if (place.end <= position || place.start >= end)
            continue;
        copyUpTo(std::max(place.start, position));
        const qsizetype start = snippet.text.size();
        copyUpTo(std::min(place.end, end));
        snippet.matches.push_back({start, snippet.text.size() - start});
    }
    copyUpTo(end);
    if (end < text.size())
        snippet.text += "…";
    return snippet;
}

} // namespace cw
