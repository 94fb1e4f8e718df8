#include "support/FuzzTargets.h"

#include "base/Ascii.h"
#include "base/Tr.h"
#include "parse/LinkList.h"
#include "parse/Page.h"
#include "parse/RobotsRules.h"
#include "policy/Document.h"
#include "profile/Import.h"
#include "profile/JavaPattern.h"
#include "profile/PatternAdvice.h"
#include "profile/PatternSet.h"
#include "profile/ProfileFile.h"
#include "url/Normaliser.h"

namespace cw::test {

namespace {

void require(bool holds, const char *promise)
{
    if (!holds)
        qFatal("Broken: %s", promise);
}

bool isUtf8(std::string_view text)
{
    return QByteArrayView(text).isValidUtf8();
}

const Url &baseUrl()
{
    static const Url url = Url::parse("http://a.test/folder/page?q").value_or(Url());
    return url;
}

/// The first byte chooses the options.
void html(std::string_view bytes)
{
    if (bytes.empty())
        return;
    const auto has = [flags = bytes.front()](int bit) { return (flags >> bit & 1) != 0; };
    ParseOptions options{.text = !has(0), .anchorText = has(1), .mediaLabels = has(1), .mainTextOnly = has(2)};
    if (has(3)) {
        options.valencySwitches = {"nav", "#a", ".b"};
        options.vocabularies = {{"name", "c"}};
    }
    const ContentType type{has(4) && has(7) ? "application/xhtml+xml" : has(6) && has(7) ? "text/plain" : "text/html"};
    const Page page = parsePage(bytes.substr(1), type, baseUrl(), options);
    for (const std::string &text : {page.title, page.description, page.language, page.author, page.keywords,
                                    page.headings, page.text, page.terms, page.links})
        require(isUtf8(text), "all text is valid UTF-8");
    LinkListReader links(page.links);
    while (const auto link = links.next())
        require(Url::parse(link->url).has_value(), "a link is a URL");
}

/// A URL, or a base and a reference on two lines.
void url(std::string_view bytes)
{
    if (!isUtf8(bytes))
        return;
    const std::optional<Url> first = Url::parse(ascii::takeUntil(bytes, '\n'), &baseUrl());
    const std::optional<Url> parsed = first && !bytes.empty() ? Url::parse(bytes, &*first) : first;
    if (!parsed)
        return;
    const std::optional<Url> again = Url::parse(parsed->href());
    require(again && again->href() == parsed->href(), "parsing twice changes nothing");
    std::ignore = parsed->folder();
    std::ignore = parsed->site();
    for (const bool sorts : {false, true}) {
        const Normaliser normaliser({"jsessionid", "utm_*", "s"}, sorts);
        std::string storage;
        const std::string once(normaliser.normalise(parsed->locator(), storage));
        require(normaliser.normalise(once, storage) == once, "normalising twice changes nothing");
        const std::optional<Url> normal = Url::parse(once);
        require(normal && normal->locator() == once, "the normal form is a URL as it stands");
    }
}

/// A path on the first line, and then the file.
void robots(std::string_view bytes)
{
    const std::string_view path = ascii::takeUntil(bytes, '\n');
    const RobotsRules rules = RobotsRules::parse(bytes, "crawlwright");
    if (const RobotsRules::Rule *rule = rules.decidingRule(path))
        require(isUtf8(rule->describe()), "a rule can be shown");
    require(rules.crawlDelay() >= Milliseconds(0), "no delay is negative");
}

void query(std::string_view bytes)
{
    if (!isUtf8(bytes))
        return;
    static const Page page{.title = "A title", .text = "Some words\nand 北京"};
    const Document document{baseUrl(), page, "text/html", 200, 100, 1, WallTime(), WallTime()};
    matches(parseSearchQuery(bytes), document, WallTime());
    if (const Result<Query> filter = parseFilterQuery(bytes))
        matches(*filter, document, WallTime());
}

void pattern(std::string_view bytes)
{
    if (!isUtf8(bytes))
        return;
    std::ignore = toRe2(bytes, Dialect::Java);
    splitNegation(bytes);
    suggestCorrection(bytes, {baseUrl().href()});
    if (checkPattern(bytes))
        PatternSet({std::string(bytes)}).firstMatch(baseUrl().href());
    require(bool(checkPattern(escapePattern(bytes))), "any text can be escaped");
}

void yacyImport(std::string_view bytes)
{
    const auto imported = importText(toQString(bytes));
    if (!imported)
        return;
    for (const Imported &each : *imported) {
        describeImport(each, {});
        if (each.faults.isEmpty())
            require(bool(profileFromJson(toJson(each.profile))), "an imported profile can be opened");
    }
}

} // namespace

const std::map<std::string_view, FuzzTarget> &fuzzTargets()
{
    static const std::map<std::string_view, FuzzTarget> targets{{"html", html},       {"url", url},
                                                                {"robots", robots},   {"query", query},
                                                                {"pattern", pattern}, {"import", yacyImport}};
    return targets;
}

} // namespace cw::test
