#pragma once

#include "store/Visits.h"

#include <QStringList>

namespace cw {

struct RedirectChain {
    /// The targets, in order. Empty if there was no redirect.
    QStringList urls;
    /// Where it ends.
    Visit last;
};

RedirectChain followRedirects(Database &database, CrawlId crawl, const Normaliser &normaliser, const Visit &from);

} // namespace cw
