#include "plan/OptionForm.h"

#include "base/Tr.h"
#include "plan/OptionEditor.h"
#include "profile/OptionTable.h"
#include "profile/Validation.h"
#include "widgets/PlainLabel.h"
#include "widgets/Section.h"

#include <QPlainTextEdit>
#include <QScrollArea>
#include <QTextBlock>
#include <QTimer>
#include <QVBoxLayout>

namespace cw {

OptionForm::OptionForm(PlanModel &model, OptionGroup opened, bool (*includes)(const Option &))
    : m_model(model), m_opened(opened), m_noMatch(new PlainLabel(tr("No option has these words.")))
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    QVBoxLayout *form = nullptr;
    for (const Option &option : allOptions()) {
        if (includes && !includes(option))
            continue;
        if (!form || !m_sections.contains(option.group)) {
            auto *body = new QWidget;
            form = new QVBoxLayout(body);
            m_sections[option.group] = new Section(titleOf(option.group), body);
            layout->addWidget(m_sections[option.group]);
        }
        auto *row = m_editors.emplace_back(new OptionEditor(option, model));
        form->addWidget(row);
        connect(row, &OptionEditor::visited, this, [this, &option] { emit visited(option); });
        connect(&model, &PlanModel::replaced, row, &OptionEditor::load);
        row->load();
    }
    m_noMatch->setMuted();
    layout->addWidget(m_noMatch);
    layout->addStretch();

    m_sections.at(opened)->setOpen(true);
    connect(&model, &PlanModel::reviewed, this, &OptionForm::showState);
}

OptionEditor &OptionForm::editor(const char *optionName) const
{
    return **std::ranges::find(m_editors, *findOption(optionName),
                               [](const OptionEditor *row) { return &row->option(); });
}

bool OptionForm::reveal(const QString &optionName, int line)
{
    const auto row =
        std::ranges::find_if(m_editors, [&](const OptionEditor *each) { return optionName == each->option().name; });
    if (row == m_editors.end())
        return false;
    m_sections.at((*row)->option().group)->setOpen(true);
    (*row)->show();
    QWidget *const input = (*row)->input();
    input->setFocus();
    if (auto *text = qobject_cast<QPlainTextEdit *>(input); text && line > 0) {
        QTextCursor cursor(text->document()->findBlockByNumber(line - 1));
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        text->setTextCursor(cursor);
    }
    // After the opened section has been laid out.
    QTimer::singleShot(50, input, [this, input] {
        if (auto *scroller = qobject_cast<QScrollArea *>(parentWidget()->parentWidget()))
            scroller->ensureWidgetVisible(input, 0, 4 * fontMetrics().height());
    });
    return true;
}

void OptionForm::setFilter(const QString &words)
{
    m_filter = words.split(' ', Qt::SkipEmptyParts);
    for (const auto &[group, section] : m_sections)
        section->setOpen(!m_filter.isEmpty() || group == m_opened);
    showState();
}

bool OptionForm::isShown(const Option &option) const
{
    const Profile &profile = m_model.profile();
    // The fields of the other start modes would only puzzle a newcomer.
    if (m_filter.isEmpty())
        return option.group != OptionGroup::Start || option.appliesTo(profile) || !option.isDefault(profile) ||
               std::holds_alternative<IntegerField>(option.field);
    const QString text = Tr::tr(option.label).remove('&') + ' ' + option.name + ' ' + Tr::tr(option.help);
    return std::ranges::all_of(m_filter, [&](const QString &word) {
        return text.contains(word, Qt::CaseInsensitive) || option.familyMember(word);
    });
}

void OptionForm::showState()
{
    std::map<OptionGroup, int> changed;
    std::map<OptionGroup, int> shown;
    for (OptionEditor *row : m_editors) {
        const Option &option = row->option();
        const bool hasMistake = row->showState();
        if (hasMistake)
            m_sections[option.group]->setOpen(true);
        const bool isVisible = hasMistake || isShown(option);
        row->setVisible(isVisible);
        shown[option.group] += isVisible;
        changed[option.group] += !option.isDefault(m_model.profile());
    }
    for (const auto &[group, section] : m_sections) {
        const bool showsCount = changed[group] > 0 && group != OptionGroup::Start;
        section->setTitle(showsCount ? tr("%1 (%2 changed)").arg(titleOf(group)).arg(changed[group]) : titleOf(group));
        section->setHidden(shown[group] == 0);
    }
    m_noMatch->setVisible(std::ranges::all_of(shown, [](const auto &entry) { return entry.second == 0; }));
}

} // namespace cw
