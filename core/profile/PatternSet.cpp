#include "profile/PatternSet.h"

#include "base/Ascii.h"
#include "base/Tr.h"
#include "profile/JavaPattern.h"
#include "profile/Option.h"

#include <re2/re2.h>
#include <re2/set.h>

#include <deque>

namespace cw {

namespace {

RE2::Options patternOptions(PatternSet::Case letterCase = PatternSet::Case::Ignored)
{
    RE2::Options options;
    options.set_case_sensitive(letterCase == PatternSet::Case::Counts);
    options.set_dot_nl(true);
    options.set_log_errors(false);
    options.set_max_mem(int64_t(64) << 20);
    return options;
}

/// Whether text can be cut from the pattern's ends without changing what the rest means. Errs towards no.
bool isOneSequence(std::string_view pattern)
{
    int depth = 0;
    bool hasClass = false;
    for (size_t i = 0; i < pattern.size(); ++i) {
        const std::string_view rest = pattern.substr(i);
        if (rest.starts_with("\\Q") || (rest.starts_with("(?") && !rest.starts_with("(?:")))
            return false;
        switch (rest.front()) {
        case '\\': ++i; break;
        case '[': hasClass = true; break; // Brackets inside it would spoil the count.
        case '(': ++depth; break;
        case ')': --depth; break;
        case '|':
            if (depth <= 0 || hasClass)
                return false;
            break;
        default: break;
        }
    }
    return true;
}

/// Turns ".*word.*" into a search for "word". A set of many such searches is far faster than a set of whole matches.
std::optional<std::string> asSearch(std::string_view pattern)
{
    if (!pattern.starts_with(".*") || pattern.find_first_of("?{", 2) == 2 || !isOneSequence(pattern))
        return std::nullopt;
    pattern.remove_prefix(2);
    if (pattern.ends_with(".*") && !pattern.ends_with("\\.*"))
        return std::string(pattern.substr(0, pattern.size() - 2));
    return std::string(pattern) + "\\z";
}

} // namespace

Status checkPattern(std::string_view pattern)
{
    constexpr int longest = 1'000'000;
    if (pattern.size() > longest)
        return Error{Tr::tr("The pattern is longer than %L1 characters.").arg(longest)};
    const QString whole = toQString(pattern);
    // As a set will use it.
    const Result<std::string> translated = toRe2(ascii::trimmed(pattern), Dialect::Typed);
    if (!translated)
        return Error{Tr::tr("\"%1\" is not a valid pattern: %2.").arg(whole, translated.error().message)};
    const RE2 compiled(*translated, patternOptions());
    if (compiled.ok())
        return {};
    const QString part = toQString(compiled.error_arg());
    const QString cause = toQString(compiled.error()).section(':', 0, 0);
    if (part.isEmpty() || part == whole || !whole.contains(part))
        return Error{Tr::tr("\"%1\" is not a valid pattern: %2.").arg(whole, cause)};
    return Error{Tr::tr("\"%1\" is not a valid pattern: %2, at \"%3\" (position %4).")
                     .arg(whole, cause, part, QString::number(whole.indexOf(part) + 1))};
}

Status checkPatternCount(const Lines &lines)
{
    constexpr int most = 100'000;
    if (lines.size() > most)
        return Error::badInput(Tr::tr("There are more than %L1 patterns.").arg(most));
    return {};
}

Status checkPatterns(const Lines &lines)
{
    if (Status few = checkPatternCount(lines); !few)
        return few;
    for (size_t i = 0; i < lines.size(); ++i) {
        if (const Status valid = checkPattern(lines[i]); !valid)
            return Error::badInput(Tr::tr("Line %1: %2").arg(QString::number(i + 1), valid.error().message));
    }
    return {};
}

struct PatternSet::Compiled {
    /// Some of the lines, in one automaton.
    struct Batch {
        Batch(const RE2::Options &options, RE2::Anchor anchor) : set(options, anchor) {}

        RE2::Set set;
        std::vector<size_t> lines;
        bool isUsable = true;
    };

    explicit Compiled(const RE2::Options &options)
        : searches(options, RE2::UNANCHORED), wholeMatches(options, RE2::ANCHOR_BOTH)
    {
    }

    Lines typed;
    std::deque<RE2> lines;
    Batch searches;
    Batch wholeMatches;
};

PatternSet::PatternSet(const Lines &lines, Case letterCase)
{
    const RE2::Options options = patternOptions(letterCase);
    auto compiled = std::make_unique<Compiled>(options);
    for (const std::string_view typed : entriesOf(lines)) {
        const std::string pattern = *toRe2(typed, Dialect::Typed);
        const auto search = asSearch(pattern);
        Compiled::Batch &batch = search ? compiled->searches : compiled->wholeMatches;
        batch.isUsable &= batch.set.Add(search.value_or(pattern), nullptr) >= 0;
        batch.lines.push_back(compiled->lines.size());
        compiled->lines.emplace_back(pattern, options);
        compiled->typed.emplace_back(typed);
    }
    for (Compiled::Batch *batch : {&compiled->searches, &compiled->wholeMatches})
        batch->isUsable &= !batch->lines.empty() && batch->set.Compile();
    m_compiled = std::move(compiled);
}

PatternSet::PatternSet(PatternSet &&other) noexcept = default;
PatternSet::~PatternSet() = default;

bool PatternSet::isEmpty() const
{
    return m_compiled->lines.empty();
}

std::optional<std::string_view> PatternSet::firstMatch(std::string_view text) const
{
    const auto &lines = m_compiled->lines;
    size_t first = lines.size();
    for (const Compiled::Batch *batch : {&m_compiled->searches, &m_compiled->wholeMatches}) {
        std::vector<int> hits;
        RE2::Set::ErrorInfo error{};
        if (batch->isUsable && (batch->set.Match(text, &hits, &error) || error.kind == RE2::Set::kNoError)) {
            for (const int hit : hits)
                first = std::min(first, batch->lines[size_t(hit)]);
            continue;
        }
        // A set can run out of memory, where a single pattern only slows down.
        for (const size_t line : batch->lines) {
            if (line < first && RE2::FullMatch(text, lines[line]))
                first = line;
        }
    }
    return first < lines.size() ? std::optional<std::string_view>(m_compiled->typed[first]) : std::nullopt;
}

Lines PatternSet::groupsOf(std::string_view text) const
{
    for (const RE2 &line : m_compiled->lines) {
        std::vector<re2::StringPiece> groups(size_t(line.NumberOfCapturingGroups()) + 1);
        if (line.Match(text, 0, text.size(), RE2::ANCHOR_BOTH, groups.data(), int(groups.size())))
            return {groups.begin() + 1, groups.end()};
    }
    return {};
}

} // namespace cw
