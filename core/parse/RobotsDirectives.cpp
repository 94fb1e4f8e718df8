#include "parse/RobotsDirectives.h"

#include "base/Ascii.h"

namespace cw {

namespace {
constexpr std::string_view directivesWithValue = "max-snippet max-image-preview max-video-preview unavailable_after";
constexpr ascii::ByteSet separators = ascii::whitespace.with(";");
constexpr ascii::ByteSet agentBytes = ascii::alphanumerics.with("-_*");
} // namespace

void RobotsDirectives::add(const RobotsDirectives &other)
{
    noindex |= other.noindex;
    nofollow |= other.nofollow;
    noarchive |= other.noarchive;
}

void RobotsDirectives::addList(std::string_view list)
{
    while (!list.empty()) {
        std::string_view item = ascii::takeUntil(list, ',');
        for (auto word = ascii::takeWord(item, separators); !word.empty(); word = ascii::takeWord(item, separators)) {
            // The "none" of "max-image-preview: none" is a value.
            if (word.ends_with(':')) {
                ascii::takeWord(item, separators);
                continue;
            }
            noindex |= ascii::hasWord("noindex none", word);
            nofollow |= ascii::hasWord("nofollow none", word);
            noarchive |= ascii::hasWord("noarchive", word);
        }
    }
}

void RobotsDirectives::addHeader(std::string_view value, std::string_view agentToken)
{
    bool meansUs = true;
    while (!value.empty()) {
        std::string_view item = ascii::trimmed(ascii::takeUntil(value, ','));
        const std::string_view name = item.substr(0, agentBytes.skip(item));
        if (item.substr(name.size()).starts_with(':') && !ascii::hasWord(directivesWithValue, name)) {
            meansUs = ascii::equalsIgnoringCase(name, agentToken) || ascii::hasWord("* robots", name);
            item.remove_prefix(name.size() + 1);
        }
        if (meansUs)
            addList(item);
    }
}

} // namespace cw
