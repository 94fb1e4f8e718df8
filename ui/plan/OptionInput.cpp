#include "plan/OptionInput.h"

#include "base/Tr.h"
#include "widgets/LinesEdit.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace cw {

namespace {

struct InputFactory {
    const Option &option;
    const Profile &profile;
    std::function<void(const std::function<void(Profile &)> &)> edit;

    /// Copies the widget's value into the field whenever the signal is sent.
    template <typename Widget, typename Signal, typename Field, typename Read>
    void bind(Widget *widget, Signal signal, const Field &field, Read read) const
    {
        QObject::connect(widget, signal, widget, [widget, field, read, edit = edit] {
            edit([&](Profile &target) { target.*field.member = std::invoke(read, widget); });
        });
    }

    QLineEdit *newLineEdit(const char *example) const
    {
        auto *box = new QLineEdit;
        box->setPlaceholderText(Tr::tr("for example %1").arg(Tr::tr(example)));
        box->setMaxLength(std::numeric_limits<int>::max());
        box->setAcceptDrops(false);
        QObject::connect(box, &QLineEdit::textChanged, box, [edit = edit, typed = &option](const QString &text) {
            edit([&](Profile &target) { std::ignore = typed->setFromText(target, text); });
        });
        return box;
    }

    OptionInput operator()(const BoolField &field) const
    {
        auto *box = new QCheckBox(Tr::tr(option.label));
        bind(box, &QCheckBox::toggled, field, &QCheckBox::isChecked);
        return {box, [box, &value = profile.*field.member] { box->setChecked(value); }, true};
    }

    OptionInput operator()(const IntegerField &field) const
    {
        auto *box = new QSpinBox;
        box->setRange(int(field.minimum), int(field.maximum));
        box->setGroupSeparatorShown(true);
        showUnit(*box, field);
        if (field.minimumLabel)
            box->setSpecialValueText(Tr::tr(field.minimumLabel));
        bind(box, &QSpinBox::valueChanged, field, &QSpinBox::value);
        return {box, [box, &value = profile.*field.member] { box->setValue(int(value)); }};
    }

    OptionInput operator()(const RealField &field) const
    {
        auto *box = new QDoubleSpinBox;
        box->setRange(field.minimum, field.maximum);
        box->setSingleStep(0.1);
        bind(box, &QDoubleSpinBox::valueChanged, field, &QDoubleSpinBox::value);
        return {box, [box, &value = profile.*field.member] { box->setValue(value); }};
    }

    OptionInput operator()(const ChoiceField &field) const
    {
        auto *box = new QComboBox;
        for (const Choice &choice : field.choices)
            box->addItem(Tr::tr(choice.label));
        QObject::connect(box, &QComboBox::currentIndexChanged, box, [field, edit = edit](int index) {
            edit([&](Profile &target) { field.set(target, size_t(index)); });
        });
        return {box, [box, field, &source = profile] { box->setCurrentIndex(int(field.get(source))); }};
    }

    OptionInput operator()(const LinesField &field) const
    {
        if (field.kind == LinesField::Kind::Names) {
            QLineEdit *box = newLineEdit(field.example);
            return {box,
                    [box, &value = profile.*field.member] { showFromStart(box, joinLines(value).replace('\n', ", ")); },
                    true};
        }
        auto *box = new LinesEdit;
        box->setPlaceholderText(Tr::tr("for example %1").arg(field.example));
        // The form has one history for all its fields.
        box->setUndoRedoEnabled(false);
        bind(box, &LinesEdit::edited, field, &LinesEdit::lines);
        return {box, [box, &value = profile.*field.member] { box->setLines(value); }, true};
    }

    OptionInput operator()(const TextField &field) const
    {
        QLineEdit *box = newLineEdit(field.example);
        return {box, [box, &value = profile.*field.member] { showFromStart(box, toQString(value)); }, true};
    }

    /// Only a summary; a dialog edits them.
    OptionInput operator()(const HostsField &field) const
    {
        auto *box = new QLineEdit;
        box->setReadOnly(true);
        box->setPlaceholderText(Tr::tr("None"));
        return {box,
                [box, &hosts = profile.*field.member] {
                    QStringList names;
                    for (const auto &[host, rules] : hosts)
                        names << toQString(host);
                    showFromStart(box, names.join(", "));
                },
                true};
    }

    static void showFromStart(QLineEdit *box, const QString &text)
    {
        box->setText(text);
        box->setCursorPosition(0);
    }
};

} // namespace

void showUnit(QSpinBox &box, const IntegerField &field)
{
    if (!field.unit)
        return;
    const auto show = [&box, &field](int value) {
        if (const QString suffix = ' ' + Tr::tr(value == 1 && field.unitOfOne ? field.unitOfOne : field.unit);
            suffix != box.suffix())
            box.setSuffix(suffix);
    };
    show(box.value());
    QObject::connect(&box, &QSpinBox::valueChanged, &box, show);
}

OptionInput createInput(const Option &option, const Profile &profile,
                        const std::function<void(const std::function<void(Profile &)> &)> &edit)
{
    return std::visit(InputFactory{option, profile, edit}, option.field);
}

} // namespace cw
