#include "parse/RobotsRules.h"

#include "base/Ascii.h"
#include "text/Charset.h"
#include "url/Percent.h"

#include <charconv>
#include <cmath>

namespace cw {

namespace {

constexpr ascii::ByteSet productTokenBytes = ascii::alphanumerics.with("-_");
constexpr ascii::ByteSet alwaysEscaped = percent::pathSet.with("'$");

/// Gives paths and patterns one spelling (section 2.2.2), in which a plain '*' or '$' can only be special.
std::string comparable(std::string_view text, bool isPattern)
{
    std::string out;
    out.reserve(text.size());
    for (size_t i = 0; i < text.size(); ++i) {
        const char byte = text[i];
        if (const int escape = percent::escapeAt(text, i); escape >= 0) {
            if (percent::unreserved.has(char(escape)))
                out += char(escape);
            else
                percent::appendEscape(out, char(escape));
            i += 2;
            continue;
        }
        const bool isSpecial = isPattern && (byte == '*' || (byte == '$' && i + 1 == text.size()));
        if (!isSpecial && byte != '?' && (byte == '*' || alwaysEscaped.has(byte)))
            percent::appendEscape(out, byte);
        else
            out += byte;
    }
    return out;
}

/// Takes the first place for each piece between wildcards, so it never backtracks.
bool matches(std::string_view pattern, std::string_view path)
{
    const bool anchored = pattern.ends_with('$');
    if (anchored)
        pattern.remove_suffix(1);
    size_t star = pattern.find('*');
    if (!path.starts_with(pattern.substr(0, star)))
        return false;
    if (star == npos)
        return !anchored || path.size() == pattern.size();
    path.remove_prefix(star);
    while (true) {
        pattern.remove_prefix(star + 1);
        star = pattern.find('*');
        if (star == npos)
            return anchored ? path.ends_with(pattern) : path.contains(pattern);
        const size_t found = path.find(pattern.substr(0, star));
        if (found == npos)
            return false;
        path.remove_prefix(found + star);
    }
}

Milliseconds parseDelay(std::string_view value)
{
    constexpr double tenYears = 10.0 * 365 * 86400;
    double seconds = 0;
    std::from_chars(value.data(), value.data() + value.size(), seconds);
    return Milliseconds(seconds > 0 ? std::llround(std::min(seconds, tenYears) * 1000) : 0);
}

std::string_view takeLine(std::string_view &file)
{
    const std::string_view line = file.substr(0, ascii::lineEnds.find(file));
    file.remove_prefix(line.size());
    file.remove_prefix(file.starts_with("\r\n") ? 2 : std::min<size_t>(1, file.size()));
    return line;
}

} // namespace

RobotsRules RobotsRules::parse(std::string_view file, std::string_view agentToken)
{
    // Half a rule could allow or bar far more than the whole one.
    if (file.size() >= sizeLimit)
        file = file.substr(0, file.find_last_of("\r\n", sizeLimit) + 1);
    std::string storage;
    if (const auto charset = Charset::takeByteOrderMark(file); charset && charset->isUtf16())
        file = charset->decode(file, storage);

    RobotsRules forUs;
    RobotsRules forAll;
    std::vector<std::string> sitemaps;
    bool namesUs = false;
    std::vector<RobotsRules *> addressed;
    bool groupHasRules = false;
    // A delay belongs to the agents named just above it, even if no rule has ended their group.
    std::vector<RobotsRules *> delayed;
    bool groupHasDelay = false;

    for (int lineNumber = 1; !file.empty(); ++lineNumber) {
        std::string_view value = takeLine(file);
        const std::string_view line = value = ascii::trimmed(ascii::takeUntil(value, '#'));
        if (!line.contains(':'))
            continue;
        const std::string key = ascii::lowered(ascii::trimmed(ascii::takeUntil(value, ':')));
        value = ascii::trimmed(value);

        if (key == "user-agent") {
            if (groupHasRules)
                addressed.clear();
            if (groupHasRules || groupHasDelay)
                delayed.clear();
            groupHasRules = groupHasDelay = false;
            const bool isUs = ascii::equalsIgnoringCase(value.substr(0, productTokenBytes.skip(value)), agentToken);
            namesUs |= isUs;
            RobotsRules *const target = isUs ? &forUs : ascii::takeWord(value) == "*" ? &forAll : nullptr;
            for (auto *list : {&addressed, &delayed}) {
                if (target && !std::ranges::contains(*list, target))
                    list->push_back(target);
            }
        } else if (key == "allow" || key == "disallow") {
            groupHasRules = true;
            if (value.empty() || addressed.empty())
                continue;
            Rule rule{comparable(value, true), key == "allow", lineNumber};
            percent::appendEncoded(rule.line, line, percent::controlSet);
            for (RobotsRules *rules : addressed)
                rules->m_rules.push_back(rule);
        } else if (key == "sitemap" && !value.empty()) {
            sitemaps.emplace_back(value);
        } else if (key == "crawl-delay") {
            groupHasDelay = true;
            for (RobotsRules *rules : delayed)
                rules->m_crawlDelay = std::max(rules->m_crawlDelay, parseDelay(value));
        }
    }

    RobotsRules rules = std::move(namesUs ? forUs : forAll);
    rules.m_sitemaps = std::move(sitemaps);
    std::ranges::stable_sort(rules.m_rules, std::greater(),
                             [](const Rule &rule) { return std::pair(rule.pattern.size(), rule.allows); });
    return rules;
}

const RobotsRules::Rule *RobotsRules::decidingRule(std::string_view pathAndQuery) const
{
    if (m_rules.empty() || pathAndQuery == "/robots.txt")
        return nullptr;
    const std::string path = comparable(pathAndQuery, false);
    const auto rule = std::ranges::find_if(m_rules, [&](const Rule &each) { return matches(each.pattern, path); });
    return rule == m_rules.end() ? nullptr : &*rule;
}

const RobotsRules::Rule *RobotsRules::barringRule(std::string_view pathAndQuery) const
{
    const Rule *rule = decidingRule(pathAndQuery);
    return rule && !rule->allows ? rule : nullptr;
}

} // namespace cw
