#pragma once

#include "engine/CrawlStatus.h"

#include <QTreeWidget>

namespace cw {

/// Where the window is: the search page, a profile, all crawls, or one.
struct Place {
    enum class Kind { Search, Profile, AllCrawls, Crawl };

    Kind kind = Kind::Profile;
    /// A profile's path, empty for a new one; or a crawl's handle.
    QString key;

    bool operator==(const Place &) const = default;
};

class Sidebar : public QTreeWidget
{
    Q_OBJECT

public:
    explicit Sidebar(QWidget *parent = nullptr);

    void setProfiles(const QStringList &paths);
    void setCrawls(const std::vector<CrawlStatus> &crawls);
    /// Marks the place, now or as soon as it is listed, without emitting chosen().
    void setPlace(const Place &place);

signals:
    void chosen(const cw::Place &place);

private:
    struct Entry {
        QString key;
        QString text;
        QString note;
        QString tooltip;
    };

    QTreeWidgetItem *addHeading(const QString &title);
    void fill(QTreeWidgetItem *heading, Place::Kind kind, const std::vector<Entry> &entries);

    Place m_place;
    bool m_isUpdating = false;
    QTreeWidgetItem *m_profiles;
    QTreeWidgetItem *m_crawls;
};

} // namespace cw
