#pragma once

#include "parse/Page.h"
#include "policy/Verdict.h"
#include "text/Shingles.h"

namespace cw {

/// The difference between a document's text and a new response for its URL. It tells an outage from an edit without
/// knowing the language: in an outage, pages that differed from each other lose that difference and become
/// near-duplicates.
class PageChange
{
public:
    enum class Kind {
        Edit,
        /// It has lost its title, its links and nearly all of its text. Only the host's other pages can tell why.
        Collapse,
        /// It is not the page.
        Substitution,
    };

    /// How well two changes fit one outage.
    enum class Evidence { None, Weak, Strong };

    /// `suspicion` is that of the response's traits.
    PageChange(const Url &url, const Page &before, const Page &after, std::optional<Reason> suspicion = {});

    /// No outage page has more text than this, so a longer one needs no analysis.
    static constexpr size_t maxTextSize = size_t(32) * 1024;

    /// By this change alone.
    Kind getKind() const { return m_kind; }
    /// The label for the response, if it turns out not to be the page.
    Reason getReason() const { return m_suspicion.value_or(Reason::ErrorPage); }

    struct Key {
        uint64_t hash;
        size_t shingleCount = 0;
    };

    /// Changes that fit one outage very probably share a hash, with counts within `tolerance`.
    std::vector<Key> getSimilarityKeys() const;
    /// By how many shingles near-duplicates may differ. One word that varies changes two.
    static constexpr size_t tolerance = 12;
    /// Equal for pages that have lost only the same boilerplate, which is no outage.
    uint64_t getLossHash() const;

    Evidence compareWith(const PageChange &other) const;

private:
    struct Sample {
        Sample(const Page &page, std::span<const uint64_t> urlTokens, VolatileWords volatileWords);

        Shingles shingles;
        uint64_t textHash;
        /// Equal for all titles that are only URLs and numbers.
        uint64_t titleHash;
        size_t textSize;
    };

    PageChange(std::span<const uint64_t> urlTokens, VolatileWords volatileWords, const Page &before, const Page &after,
               std::optional<Reason> suspicion);

    Kind classify(const Page &before, const Page &after) const;
    bool hasLostMostText() const { return 2 * m_lost.size() > m_before.shingles.size(); }
    bool hasShrunk() const { return 2 * m_after.textSize < m_before.textSize; }
    bool hasNewTitle() const { return m_before.titleHash != m_after.titleHash; }

    Sample m_before;
    Sample m_after;
    Shingles m_lost;
    Shingles m_gained;
    std::optional<Reason> m_suspicion;
    Kind m_kind;
};

} // namespace cw
