#pragma once

#include "support/TestSite.h"

#include <atomic>

namespace cw::test {

/// Stands in for Solr where a test is about what is sent, and when. SolrTest has the real one.
class FakeSolr
{
public:
    FakeSolr();

    QString address() const { return m_site.url("/solr/pages"); }
    /// Text by URL.
    QMap<QString, QString> documents() const;
    void clear()
    {
        const std::lock_guard lock(m_mutex);
        m_byId.clear();
    }
    int updateCount() const { return int(m_site.pageRequests().size()); }
    QString lastAuthorization() const
    {
        return updateCount() == 0 ? QString() : m_site.pageRequests().back().headers["authorization"];
    }

    enum class Mood { Willing, Refusing, TakingButSilent };
    std::atomic<Mood> mood = Mood::Willing;

private:
    HttpResponse answer(const HttpRequest &request);

    mutable std::mutex m_mutex;
    QMap<QString, std::pair<QString, QString>> m_byId;
    TestSite m_site;
};

} // namespace cw::test
