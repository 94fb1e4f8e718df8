#include "policy/IndexRules.h"

#include "base/Ascii.h"
#include "profile/Entries.h"
#include "profile/Option.h"

namespace cw {

namespace {

std::optional<Query> queryFrom(const std::string &text)
{
    return text.empty() ? std::nullopt : std::optional(*parseFilterQuery(text));
}

bool isOtherThanHtml(std::string_view mediaType)
{
    const Format format = ContentType{std::string(mediaType)}.format();
    return format == Format::PlainText || format == Format::Document;
}

} // namespace

IndexRules::IndexRules(const Profile &profile, const Normaliser &normaliser)
    : m_profile(profile), m_normaliser(normaliser), m_mustMatch(profile.indexMustMatch),
      m_mustNotMatch(profile.indexMustNotMatch), m_contentMustMatch(profile.contentMustMatch),
      m_contentMustNotMatch(profile.contentMustNotMatch), m_typeMustMatch(profile.mediaTypeMustMatch),
      m_typeMustNotMatch(profile.mediaTypeMustNotMatch), m_queryMustMatch(queryFrom(profile.queryMustMatch)),
      m_queryMustNotMatch(queryFrom(profile.queryMustNotMatch))
{
    for (const auto &[host, rules] : profile.hosts)
        m_excludedBySite.emplace(siteOfTypedHost(host), PatternSet(rules.doNotIndex));
    for (const std::string_view line : entriesOf(profile.collections)) {
        const CollectionRule rule = *parseCollection(line);
        m_collections.emplace_back(rule.name, PatternSet({rule.pattern}, PatternSet::Case::Counts));
    }
}

bool IndexRules::needsText() const
{
    return !m_contentMustMatch.isEmpty() || !m_contentMustNotMatch.isEmpty() || m_queryMustMatch || m_queryMustNotMatch;
}

Verdict IndexRules::judgeDocument(Document document) const
{
    if (Verdict verdict = judgeUrl(document.url); verdict.reason != Reason::Indexed)
        return verdict;
    const std::string &canonical = document.page.canonical;
    if (std::string storage; m_profile.requireCanonical && !canonical.empty() &&
                             m_normaliser.normalise(canonical, storage) != document.url.href())
        return {Reason::CanonicalDiffers, canonical};
    if (document.page.robots.noindex && m_profile.obeyNoindex)
        return {Reason::Noindex};
    std::string collections = collectionsOf(document.url);
    document.collections = collections;
    if (Verdict verdict = judgeContent(document); verdict.reason != Reason::Indexed)
        return verdict;
    return {Reason::Indexed, std::move(collections)};
}

Verdict IndexRules::judgeUrl(const Url &parsed) const
{
    if (!m_profile.indexText)
        return {Reason::IndexingOff};
    const std::string &url = parsed.href();
    if (!m_mustMatch.accepts(url))
        return {Reason::IndexNotIncluded};
    if (const auto pattern = m_mustNotMatch.firstMatch(url))
        return {Reason::IndexExcluded, std::string(*pattern)};
    if (const auto site = m_excludedBySite.find(parsed.site()); site != m_excludedBySite.end()) {
        if (const auto pattern = site->second.firstMatch(url))
            return {Reason::HostNoindex, std::string(*pattern)};
    }
    return {Reason::Indexed};
}

Verdict IndexRules::judgeContent(const Document &document) const
{
    if (m_profile.contentTypes == ContentTypes::Html && isOtherThanHtml(document.mediaType))
        return {Reason::HtmlOnly, std::string(document.mediaType)};
    if (!m_contentMustMatch.isEmpty() || !m_contentMustNotMatch.isEmpty()) {
        const std::string content = document.page.title + '\n' + wordsOf(document.url) + '\n' + document.page.text;
        if (!m_contentMustMatch.accepts(content))
            return {Reason::ContentNotIncluded};
        if (const auto pattern = m_contentMustNotMatch.firstMatch(content))
            return {Reason::ContentExcluded, std::string(*pattern)};
    }
    if (!m_typeMustMatch.accepts(document.mediaType))
        return {Reason::TypeNotIncluded, std::string(document.mediaType)};
    if (const auto pattern = m_typeMustNotMatch.firstMatch(document.mediaType))
        return {Reason::TypeExcluded, std::string(*pattern)};
    if (m_queryMustMatch && !matches(*m_queryMustMatch, document, document.loaded))
        return {Reason::QueryNotIncluded};
    if (m_queryMustNotMatch && matches(*m_queryMustNotMatch, document, document.loaded))
        return {Reason::QueryExcluded};
    return {Reason::Indexed};
}

std::string IndexRules::collectionsOf(const Url &url) const
{
    std::string names;
    for (const auto &[name, pattern] : m_collections) {
        if (pattern.accepts(url.href()) && !ascii::hasWord(names, name, ascii::ByteSet(",")))
            names += (names.empty() ? "" : ",") + name;
    }
    return names;
}

} // namespace cw
