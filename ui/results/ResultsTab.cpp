#include "results/ResultsTab.h"

#include "base/Tr.h"
#include "results/PagePane.h"
#include "results/PageTable.h"
#include "results/ReportTable.h"
#include "results/ResultActions.h"
#include "widgets/Actions.h"
#include "widgets/Layouts.h"
#include "widgets/PlainLabel.h"

#include <QComboBox>
#include <QStackedWidget>

namespace cw {

namespace {

constexpr Table shownTables[] = {Table::Pages,     Table::Broken,     Table::Blocked, Table::Unchecked,
                                 Table::Redirects, Table::Duplicates, Table::Orphans};

} // namespace

ResultsTab::ResultsTab(const Workspace &workspace, ResultActions &actions)
    : m_view(new QComboBox), m_filter(newFilterField("resultFilter", tr("Find in this table"))),
      m_summary(new PlainLabel), m_tables(new QStackedWidget), m_pane(new PagePane(workspace))
{
    m_view->setObjectName("resultView");
    m_view->setAccessibleName(tr("Table"));
    m_summary->setObjectName("resultSummary");
    m_summary->setMuted();
    m_summary->setWordWrap(false);
    for (const Table shown : shownTables) {
        const ExportKind &kind = *std::ranges::find(allExportKinds(), shown, &ExportKind::table);
        ResultTable *rows = shown == Table::Pages ? static_cast<ResultTable *>(new PageTable(workspace))
                                                  : new ReportTable(workspace, shown);
        rows->setNames(kind.name, Tr::tr(kind.label));
        m_view->addItem(Tr::tr(kind.label));
        m_tables->addWidget(rows);
        actions.offerDeletion(*rows, [rows] { return rows->currentUrl(); });
        connect(rows, &ResultTable::currentUrlChanged, this, &ResultsTab::showPage);
        connect(rows, &ResultTable::loaded, this, [this] {
            m_pace.finish();
            m_summary->setText(table().summary());
        });
    }
    QPushButton *exporter = newButtonFor(actions.exportTable);
    exporter->setObjectName("exportResultsButton");
    connect(m_view, &QComboBox::currentIndexChanged, &actions,
            [&actions](int index) { actions.setShownTable(shownTables[index]); });
    connect(actions.brokenLinks, &QAction::triggered, this, [this] {
        m_view->setCurrentIndex(int(std::ranges::find(shownTables, Table::Broken) - shownTables));
        table().setFocus();
    });
    setLayout(
        columnOf({rowOf({m_view, {m_filter, 1}, m_summary, LayoutPart::space(), exporter, newButtonFor(actions.flush)}),
                  {splitterOf("resultsSplitter", Qt::Vertical, {{m_tables, 5}, {m_pane, 4}}), 1}}));

    const auto reload = [this] {
        load();
        showPage();
    };
    connect(m_view, &QComboBox::currentIndexChanged, this, reload);
    connect(m_filter, &QLineEdit::textChanged, this, &ResultsTab::load);
    connect(&actions, &ResultActions::changed, this, reload);
}

ResultTable &ResultsTab::table() const
{
    return *static_cast<ResultTable *>(m_tables->widget(m_view->currentIndex()));
}

void ResultsTab::begin()
{
    m_filter->clear();
    m_pace.makeDue();
    showPage();
}

void ResultsTab::apply(const CrawlStatus &status, const HostQuery & /*query*/)
{
    if (m_pace.isDue(status))
        load();
}

void ResultsTab::load()
{
    m_tables->setCurrentWidget(&table());
    table().load({handle(), {}, m_filter->text().trimmed()});
    m_summary->setText(table().summary());
}

void ResultsTab::showPage()
{
    m_pane->showPage({handle(), table().currentUrl()});
}

} // namespace cw
