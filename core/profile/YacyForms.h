#pragma once

#include "base/Result.h"

#include <QStringList>

/// Reads the three forms in which a YaCy crawl can be brought over into the parameters of a crawl start.
namespace cw {

struct YacyStart {
    /// Where in the file it stands: "line 3".
    QString place;
    /// In the order given. Of a repeated name, the first counts.
    QList<std::pair<QString, QString>> parameters;
    /// What reading the form had to guess or leave out.
    QStringList notes;
};

/// Recorded API calls or POST bodies, one per line; one multipart body; or the XML of CrawlProfileEditor_p.
/// A line that is none of these comes back without parameters.
Result<QList<YacyStart>> readYacyForms(const QString &text);

/// A query or a form body, as YaCy writes them.
QList<std::pair<QString, QString>> readYacyQuery(QString query);

} // namespace cw
