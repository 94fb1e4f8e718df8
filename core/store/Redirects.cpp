#include "store/Redirects.h"

#include "base/Tr.h"

namespace cw {

RedirectChain followRedirects(Database &database, CrawlId crawl, const Normaliser &normaliser, const Visit &from)
{
    RedirectChain chain{{}, from};
    std::string storage;
    while (chain.last.verdict.outcome() == Outcome::Redirected && chain.urls.size() <= LinkRules::mostHops) {
        const std::string_view target = normaliser.normalise(chain.last.verdict.detail, storage);
        chain.urls << toQString(target);
        chain.last = visits::find(database, crawl, urls::find(database, target)).value_or(Visit());
    }
    return chain;
}

} // namespace cw
