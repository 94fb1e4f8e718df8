#pragma once

#include "engine/CrawlStatus.h"
#include "store/Structure.h"
#include "widgets/BackgroundRead.h"
#include "widgets/Pacer.h"

#include <QWidget>

namespace cw {

class GraphView;
class PlainLabel;

/// The structure graph of a crawl, with its tools: the hosts, or the folders of the one that was opened.
class GraphPane : public QWidget
{
    Q_OBJECT

public:
    explicit GraphPane(const Workspace &workspace);

    void setCrawl(const QString &handle);
    /// Reads the graph again if it is in sight, outdated, and due.
    void refresh(const CrawlStatus &status);

signals:
    void areaChosen(const QString &area);

private:
    QLayout *createTools();
    void open(const QString &site);
    void read();
    void display(Structure structure);
    void askToSave();

    QString m_handle;
    /// Empty for the graph of hosts.
    QString m_site;
    /// Until the user has chosen, a crawl of one host shows its folders.
    bool m_mayOpenOnlyHost = true;
    decltype(CrawlStatus::counts) m_countsShown{};
    QAction *m_showHosts;
    QAction *m_save;
    PlainLabel *m_hint;
    GraphView *m_view;
    Pacer m_pacer{Seconds(3)};
    BackgroundRead<Structure> m_read;
};

} // namespace cw
