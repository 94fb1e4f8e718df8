#pragma once

#include "base/Ticker.h"
#include "publish/SolrFlush.h"

#include <QObject>

#include <stop_token>

namespace cw {

/// Flushes to Solr in the background, as the profiles' publishWhen asks. After a failure it tries again.
class AutoFlush : public QObject
{
    Q_OBJECT

public:
    /// With a handle, only for that crawl's profile.
    AutoFlush(Workspace workspace, NetworkSetup setup, QString handle = {});

signals:
    void flushed(const QString &summary);
    /// Not again while the cause stays the same.
    void failed(const QString &message);

private:
    struct Failure {
        QString message;
        TimePoint nextTry;
    };

    void flushAll(const std::stop_token &stopToken);

    const Workspace m_workspace;
    const NetworkSetup m_setup;
    const QString m_handle;
    /// The ticker's own.
    std::map<SeriesId, Failure> m_failures;
    std::optional<Ticker> m_ticker;
};

} // namespace cw
