#include "results/SearchFilterBar.h"

#include "widgets/Layouts.h"

#include <QComboBox>
#include <QLineEdit>

namespace cw {

namespace {

void offer(QComboBox &chooser, const QStringList &values)
{
    const QSignalBlocker blocker(chooser);
    const QString typed = chooser.currentText();
    chooser.clear();
    chooser.addItems(QStringList{QString()} + values);
    chooser.setEditText(typed);
}

} // namespace

SearchFilterBar::SearchFilterBar(const Workspace &workspace)
    : m_host(newChooser("searchHost", tr("Any host"))), m_type(newChooser("searchType", tr("Any type"))),
      m_collection(newChooser("searchCollection", tr("Any collection"))),
      m_field(newChooser("searchField", tr("Any field, or name=value"))),
      m_read(workspace, [this](const Result<SearchChoices> &choices) {
          if (!choices)
              return;
          offer(*m_host, choices->hosts);
          offer(*m_type, choices->mediaTypes);
          offer(*m_collection, choices->collections);
          offer(*m_field, choices->fields);
      })
{
    setLayout(rowOf({{m_host, 1}, {m_type, 1}, {m_collection, 1}, {m_field, 1}}));
    layout()->setContentsMargins({});
}

QComboBox *SearchFilterBar::newChooser(const char *objectName, const QString &hint)
{
    auto *chooser = new QComboBox;
    chooser->setObjectName(objectName);
    chooser->setAccessibleName(hint);
    chooser->setEditable(true);
    chooser->setInsertPolicy(QComboBox::NoInsert);
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    chooser->lineEdit()->setPlaceholderText(hint);
    connect(chooser, &QComboBox::currentTextChanged, this, &SearchFilterBar::changed);
    return chooser;
}

void SearchFilterBar::readChoices()
{
    m_read.read([](Database &database, const std::stop_token &) { return searchChoices(database); });
}

SearchRequest SearchFilterBar::request() const
{
    return {.host = m_host->currentText(),
            .mediaType = m_type->currentText(),
            .collection = m_collection->currentText(),
            .field = m_field->currentText()};
}

} // namespace cw
