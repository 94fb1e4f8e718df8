#pragma once

#include "base/Hash.h"
#include "policy/Document.h"
#include "policy/Verdict.h"
#include "profile/PatternSet.h"
#include "url/Normaliser.h"

namespace cw {

/// The part of the policy that decides which pages are indexed.
class IndexRules
{
public:
    /// Profile and normaliser must outlive the rules.
    IndexRules(const Profile &profile, const Normaliser &normaliser);

    /// Whether judgeDocument() reads the page's text.
    bool needsText() const;

    /// Indexed, with the collections as its detail, or why not. It fills in the document's collections by itself.
    Verdict judgeDocument(Document document) const;
    /// Only the rules that need nothing but the URL.
    Verdict judgeUrl(const Url &parsed) const;

private:
    Verdict judgeContent(const Document &document) const;
    std::string collectionsOf(const Url &url) const;

    const Profile &m_profile;
    const Normaliser &m_normaliser;
    PatternSet m_mustMatch;
    PatternSet m_mustNotMatch;
    PatternSet m_contentMustMatch;
    PatternSet m_contentMustNotMatch;
    PatternSet m_typeMustMatch;
    PatternSet m_typeMustNotMatch;
    std::optional<Query> m_queryMustMatch;
    std::optional<Query> m_queryMustNotMatch;
    StringMap<PatternSet> m_excludedBySite;
    std::vector<std::pair<std::string, PatternSet>> m_collections;
};

} // namespace cw
