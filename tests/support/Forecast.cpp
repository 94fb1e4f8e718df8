#include "support/Forecast.h"

#include "base/Tr.h"
#include "store/Crawls.h"

namespace cw::test {

Preview previewOf(const TestCrawler &crawler, const Profile &profile)
{
    Result<Preview> preview = Previewer(crawler.workspace(), loopbackNetwork()).preview(profile);
    if (!preview)
        qFatal("%s", qUtf8Printable(preview.error().message));
    return std::move(*preview);
}

QString mismatches(const Prediction &prediction, const TestCrawler &crawler)
{
    const auto describeRow = [](const Verdict &verdict, int depth) {
        return QString("%1 at depth %2").arg(nameOf(verdict.outcome())).arg(depth);
    };
    QMap<QString, std::pair<QString, QString>> rows;
    for (Node node = 0; node < prediction.entries.size(); ++node) {
        if (const Prediction::Entry &entry = prediction.entries[node]; entry.isReached())
            rows[toQString(prediction.urlOf(node).href())].first =
                entry.isUnknown ? "unknown" : describeRow(prediction.verdictOf(entry), entry.arrival.depth);
    }
    const Status read = crawler.workspace().read([&](Database &database) {
        views::forEachUrl(database, crawls::all(database).front().id,
                          [&](const UrlRow &row) { rows[row.url].second = describeRow(row.verdict, row.depth); });
    });
    QStringList differing;
    for (const auto &[url, both] : rows.asKeyValueRange()) {
        if (both.first != both.second && differing.size() < 5)
            differing << QString("%1: predicted \"%2\", crawled \"%3\"").arg(url, both.first, both.second);
    }
    return read ? differing.join("; ") : read.error().message;
}

} // namespace cw::test
