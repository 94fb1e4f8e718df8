#include "preview/UrlNotes.h"

#include "base/Tr.h"
#include "planning/ParameterRule.h"
#include "planning/Pins.h"
#include "policy/UrlShape.h"
#include "preview/FolderModel.h"

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMenu>

namespace cw {

UrlNotes::UrlNotes(PlanModel &model) : UrlNotes(model, new GridModel({{tr("URL")}, {tr("Outcome")}}, nullptr)) {}

UrlNotes::UrlNotes(PlanModel &model, GridModel *rows) : TableView(rows), m_model(model), m_rows(rows)
{
    rows->setParent(this);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    setSelectionMode(SingleSelection);
    connect(this, &TableView::activated, this,
            [this](const QModelIndex &index) { emit whyRequested(m_rows->keyOf(index.row())); });
}

void UrlNotes::setNotes(const std::vector<UrlNote> &notes)
{
    std::vector<GridModel::Row> rows;
    rows.reserve(notes.size());
    for (const UrlNote &note : notes)
        rows.push_back({{note.url}, {note.message, toneOf(note.fate)}});
    m_rows->setRows(std::move(rows));
}

void UrlNotes::contextMenuEvent(QContextMenuEvent *event)
{
    const QString text = m_rows->keyOf(currentIndex().row());
    const auto url = Url::parse(text.toStdString());
    if (!url)
        return;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Why?"), this, [this, text] { emit whyRequested(text); });
    for (const bool mustBeIndexed : {true, false}) {
        menu->addAction(mustBeIndexed ? tr("Pin: must be indexed") : tr("Pin: must be skipped"), this,
                        [this, text, mustBeIndexed] {
                            m_model.edit([&](Profile &profile) { pin(profile, text, mustBeIndexed); });
                        })
            ->setEnabled(url->isHttp());
    }
    for (const std::string_view name : parameterNames(*url)) {
        menu->addAction(tr("Ignore the parameter %1").arg(toQString(name)), this, [this, name = std::string(name)] {
            m_model.edit([&name](Profile &profile) { setRule(profile, name, ParameterRule::Strip); });
        });
    }
    menu->popup(event->globalPos());
}

} // namespace cw
