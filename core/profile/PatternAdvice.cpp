#include "profile/PatternAdvice.h"

#include "base/Ascii.h"
#include "base/Tr.h"
#include "profile/Entries.h"
#include "profile/JavaPattern.h"
#include "profile/Option.h"
#include "profile/PatternSet.h"
#include "url/Host.h"

namespace cw {

namespace {

constexpr ascii::ByteSet special("\\.+*?()[]{}|^$");

/// The pattern as a search: it may match anywhere, unless it anchors itself.
std::string anywhere(std::string_view pattern)
{
    if (pattern.contains('|'))
        return ".*(?:" + std::string(pattern) + ").*";
    const bool ownsStart = pattern.starts_with('^') || pattern.starts_with(".*");
    const bool ownsEnd = (pattern.ends_with('$') && !pattern.ends_with("\\$")) || pattern.ends_with(".*");
    return (ownsStart ? "" : ".*") + std::string(pattern) + (ownsEnd ? "" : ".*");
}

bool isGlob(std::string_view pattern)
{
    constexpr ascii::ByteSet beforeGlobStar("/=-_");
    if (pattern.contains(".*") && !pattern.ends_with("*.*"))
        return false;
    for (size_t star = pattern.find('*'); star != npos; star = pattern.find('*', star + 1)) {
        if (star == 0 || beforeGlobStar.has(pattern[star - 1]))
            return !ascii::ByteSet("\\()[]|").occursIn(pattern);
    }
    return false;
}

std::string fromGlob(std::string_view glob)
{
    std::string pattern = glob.starts_with("http") ? "" : ".*";
    while (!glob.empty()) {
        const bool hasStar = glob.contains('*');
        pattern += escapePattern(ascii::takeUntil(glob, '*'));
        if (hasStar && !pattern.ends_with(".*"))
            pattern += ".*";
    }
    return pattern;
}

bool isPastedUrl(std::string_view pattern)
{
    return (pattern.starts_with("http://") || pattern.starts_with("https://")) &&
           !ascii::ByteSet("\\*[|").occursIn(pattern);
}

std::optional<Correction> correctionOfForm(std::string_view pattern)
{
    if (const auto negation = splitNegation(pattern)) {
        const auto isValid = [](const std::string &part) { return bool(checkPattern(part)); };
        if (!isValid(negation->rest) || !std::ranges::all_of(negation->excluded, isValid))
            return std::nullopt;
        return Correction{negation->rest,
                          Tr::tr("This says \"anything but\", which is what a must-not-match pattern does."),
                          negation->excluded};
    }
    // Without a flag or a special character, "/print/" is more likely a folder.
    if (const size_t end = pattern.rfind('/'); pattern.starts_with('/') && end > 1) {
        const std::string_view inner = pattern.substr(1, end - 1);
        const std::string_view flags = pattern.substr(end + 1);
        if (flags.find_first_not_of("gimsu") == npos &&
            (flags.contains('i') || ascii::ByteSet("\\^$|").occursIn(inner)))
            return Correction{anywhere(inner),
                              Tr::tr("Patterns are written without slashes and flags, and always ignore case.")};
    }
    if (isGlob(pattern))
        return Correction{fromGlob(pattern), Tr::tr("In a pattern, \"anything\" is written .* and not *.")};
    if (isPastedUrl(pattern)) {
        const bool isFolder = pattern.ends_with('/');
        return Correction{escapePattern(pattern) + (isFolder ? ".*" : ""),
                          isFolder ? Tr::tr("A pasted URL matches only itself, and not the pages below it.")
                                   : Tr::tr("In a pasted URL, characters such as . ? and + have a special meaning.")};
    }
    return std::nullopt;
}

} // namespace

QString Correction::describe() const
{
    return Tr::tr("%1 Try: %2")
        .arg(reason, opposite.empty() ? toQString(pattern) : joinLines(opposite).replace('\n', "  "));
}

std::optional<Correction> suggestCorrection(std::string_view pattern, const Lines &samples)
{
    // What is longer was made by a program.
    constexpr size_t longestTyped = 100'000;
    if (pattern.size() > longestTyped)
        return std::nullopt;
    if (auto correction = correctionOfForm(pattern))
        return correction->pattern != pattern && checkPattern(correction->pattern) ? correction : std::nullopt;
    const std::string search = anywhere(pattern);
    if (!checkPattern(pattern) || !checkPattern(search))
        return std::nullopt;
    const PatternSet whole({std::string(pattern)});
    const PatternSet part({search});
    const auto matchedBy = [&samples](const PatternSet &set) {
        return std::ranges::any_of(samples,
                                   [&set](const std::string &sample) { return set.firstMatch(sample).has_value(); });
    };
    if (matchedBy(whole) || !matchedBy(part))
        return std::nullopt;
    return Correction{search, Tr::tr("This matches only part of the text, but a pattern must match all of it.")};
}

std::string escapePattern(std::string_view text)
{
    std::string pattern;
    for (const char byte : text) {
        if (special.has(byte))
            pattern += '\\';
        pattern += byte;
    }
    return pattern;
}

std::string buildPattern(PatternShape shape, std::string_view text)
{
    text = ascii::trimmed(text);
    const Result<Url> url = parseStartUrl(text);
    switch (shape) {
    case PatternShape::Contains: return ".*" + escapePattern(text) + ".*";
    case PatternShape::StartsWith:
        if (text.starts_with('/'))
            return "https?://[^/]+" + escapePattern(text) + ".*";
        return (!text.contains("://") ? "https?://" : "") + escapePattern(text) + ".*";
    case PatternShape::HostAndSubdomains:
        return R"(https?://([^/]+\.)?)" + escapePattern(url ? siteName(url->host()) : text) + R"((:\d+)?/.*)";
    case PatternShape::FileType: break;
    }
    constexpr ascii::ByteSet separators = ascii::whitespace.with(",;");
    std::string types;
    for (auto type = ascii::takeWord(text, separators); !type.empty(); type = ascii::takeWord(text, separators))
        types += (types.empty() ? "" : "|") + escapePattern(ascii::trimmed(type, ascii::ByteSet("*.")));
    return R"([^?]*\.()" + types + R"()(\?.*)?)";
}

} // namespace cw
