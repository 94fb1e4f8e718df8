#pragma once

#include "parse/Page.h"
#include "policy/Verdict.h"

namespace cw {

/// In bytes: the most text that a message has together with a site's navigation.
inline constexpr size_t maxTemplatedMessageSize = 3000;

/// What one response says about itself, for a comparison with other responses.
struct ResponseTraits {
    /// What the response would be if it were not the page. Alone, this proves nothing.
    std::optional<Reason> suspicion;
    /// Equal for copies of one short message, whatever ids, times and URLs they show. 0 if there is too little text.
    uint64_t signature = 0;
};

/// Labels a parsed HTTP response as a bot challenge, a login page or an error page where it alone shows that, and
/// otherwise gathers its traits. PageChange and DuplicatePageDetector decide the other cases.
class ResponseClassifier
{
public:
    struct Response {
        const Url &url;
        /// The status line and the headers.
        std::string_view head;
        std::string_view body;
        const Page &page;
        bool isSeed = false;
    };

    explicit ResponseClassifier(const Response &response);

    /// For a crawl that parses no text: whether this page may be a substitute, so that its text is worth parsing.
    static bool needsText(const Page &page, size_t bodySize);

    /// Returns the reason if the response is certainly not the page.
    std::optional<Reason> classify() const;
    /// `contentHash` stands in for a text that has not been parsed.
    ResponseTraits getTraits(uint64_t contentHash) const;

private:
    bool isBotChallenge() const;

    const Response m_response;
    const int m_anchorCount;
    const std::optional<Reason> m_titlePhrase;
    /// In the title, or in a text so short that it can be nothing but a message.
    const std::optional<Reason> m_phrase;
};

/// Counts the anchors of a packed list of links, up to `limit`.
int countAnchors(std::string_view links, int limit);

/// Returns the kind of a phrase in the page's title or headings, or in its text if that is short.
std::optional<Reason> findProminentPhrase(const Page &page);

} // namespace cw
