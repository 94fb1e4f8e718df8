#include "Sidebar.h"

#include "base/DateTime.h"
#include "profile/Library.h"
#include "widgets/Theme.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace cw {

namespace {

enum Role { KindRole = Qt::UserRole, KeyRole };

Place placeOf(const QTreeWidgetItem &item)
{
    return {Place::Kind(item.data(0, KindRole).toInt()), item.data(0, KeyRole).toString()};
}

} // namespace

Sidebar::Sidebar(QWidget *parent) : QTreeWidget(parent)
{
    setObjectName("sidebar");
    setAccessibleName(tr("Profiles and crawls"));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setIndentation(fontMetrics().height() / 2);
    setFrameShape(NoFrame);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);

    QTreeWidgetItem *search = addHeading(tr("Search"));
    m_profiles = addHeading(tr("Profiles"));
    m_crawls = addHeading(tr("All crawls"));
    for (const auto &[heading, kind] :
         {std::pair(search, Place::Kind::Search), std::pair(m_crawls, Place::Kind::AllCrawls)}) {
        heading->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        heading->setData(0, KindRole, int(kind));
    }

    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (const auto selected = selectedItems();
            !m_isUpdating && !selected.isEmpty() && placeOf(*selected.front()) != m_place)
            emit chosen(placeOf(*selected.front()));
    });
}

QTreeWidgetItem *Sidebar::addHeading(const QString &title)
{
    auto *heading = new QTreeWidgetItem(this, {title});
    heading->setFlags(Qt::ItemIsEnabled);
    heading->setFont(0, scaledFont(font(), 1));
    heading->setSizeHint(0, {0, 2 * fontMetrics().height()});
    heading->setExpanded(true);
    return heading;
}

void Sidebar::setProfiles(const QStringList &paths)
{
    std::vector<Entry> entries{{.text = tr("New profile")}};
    for (const QString &path : paths)
        entries.push_back({path, titleOfProfileFile(path), {}, path});
    fill(m_profiles, Place::Kind::Profile, entries);
}

void Sidebar::setCrawls(const std::vector<CrawlStatus> &crawls)
{
    std::vector<Entry> entries;
    for (const CrawlStatus &crawl : crawls) {
        const auto started = toDateTime(crawl.started);
        entries.push_back({crawl.handle, crawl.name, labelOf(crawl.state),
                           crawl.name + '\n' + locale().toString(started, QLocale::ShortFormat)});
    }
    fill(m_crawls, Place::Kind::Crawl, entries);
}

void Sidebar::fill(QTreeWidgetItem *heading, Place::Kind kind, const std::vector<Entry> &entries)
{
    const QScopedValueRollback updating(m_isUpdating, true);
    bool haveMoved = heading->childCount() != int(entries.size());
    while (heading->childCount() > int(entries.size()))
        delete heading->child(0);
    for (int row = 0; const Entry &entry : entries) {
        QTreeWidgetItem *item = row < heading->childCount() ? heading->child(row) : new QTreeWidgetItem(heading);
        ++row;
        haveMoved |= placeOf(*item) != Place{kind, entry.key};
        item->setData(0, KindRole, int(kind));
        item->setData(0, KeyRole, entry.key);
        item->setText(0, entry.text);
        item->setText(1, entry.note);
        item->setToolTip(0, plainTooltip(entry.tooltip));
        item->setSizeHint(0, {0, fontMetrics().height() * 8 / 5});
    }
    // Otherwise a snapshot would pull the list back while the user scrolls it.
    if (haveMoved)
        setPlace(m_place);
}

void Sidebar::setPlace(const Place &place)
{
    const QScopedValueRollback updating(m_isUpdating, true);
    m_place = place;
    clearSelection();
    for (QTreeWidgetItemIterator item(this, QTreeWidgetItemIterator::Selectable); *item; ++item) {
        if (placeOf(**item) == m_place)
            setCurrentItem(*item, 0, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
}

} // namespace cw
