#pragma once

#include "core/files/error.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>

#include <map>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace galloper {

struct Range {
    int least = -1'000'000;
    int most = 1'000'000;
};

/// The saved spellings of an enum's values or a variant's cases, in their order in the code.
using Names = std::span<const char* const>;

/// Reads or writes one JSON object. Each saved struct lists its keys once, in a function
/// `void fields(Fields&, Struct&)`, which serves both directions.
class Fields {
    Q_DECLARE_TR_FUNCTIONS(Fields)

public:
    /// Pictures that are kept outside the object, by their hash. With none, they are kept inside it.
    using Album = std::map<std::string, std::string>;

    template <class Value>
    static QJsonObject write(Value value, Album* album = nullptr) {
        Fields out(album);
        fields(out, value);
        return out.object_;
    }

    template <class Value>
    static Value read(const QJsonObject& object, const QString& place, Album* album = nullptr) {
        Value value{};
        Fields(object, place, {}, album).fill(value);
        return value;
    }

    bool reading() const { return reading_; }
    Album* album() const { return album_; }
    [[noreturn]] void fail(const QString& key, const QString& cause) const;

    template <class Value>
    void need(const char* key, Value& value, Range range = {}) {
        if (!reading_)
            object_[QLatin1String(key)] = encode(value);
        else if (const QJsonValue json = take(key); !json.isNull())
            decode(json, value, QLatin1String(key), range);
        else if (!missing_)
            missing_ = key;
    }

    /// A key that is left out where it has its usual value.
    template <class Value>
    void maybe(const char* key, Value& value, const std::type_identity_t<Value>& usual = {},
               Range range = {}) {
        if (reading_ && take(key).isNull())
            value = usual;
        else if (reading_ || !(value == usual))
            need(key, value, range);
    }

    /// A variant, whose case is named under `key` and whose own keys stand beside it.
    template <class... Cases>
    void oneOf(const char* key, std::variant<Cases...>& value, Names names) {
        if (reading_) {
            const std::array<std::variant<Cases...> (*)(), sizeof...(Cases)> blank{
                [] { return std::variant<Cases...>(Cases{}); }...};
            value = blank[choice(take(key), names, QLatin1String(key))]();
        } else {
            object_[QLatin1String(key)] = QLatin1String(names[value.index()]);
        }
        std::visit(
            [this]<class Case>(Case& chosen) {
                if constexpr (!std::is_empty_v<Case>)
                    fields(*this, chosen);
            },
            value);
    }

private:
    explicit Fields(Album* album) : album_(album) {}
    Fields(QJsonObject object, QString place, QString path, Album* album)
        : reading_(true), object_(std::move(object)), place_(std::move(place)), path_(std::move(path)),
          album_(album) {}

    QJsonValue take(const char* key);
    QString pathTo(const QString& key) const;
    void finish() const;
    std::size_t choice(const QJsonValue& json, Names names, const QString& key) const;
    QJsonArray list(const QJsonValue& json, const QString& key) const;
    QJsonObject group(const QJsonValue& json, const QString& key) const;

    template <class Value>
    void fill(Value& value) && {
        fields(*this, value);
        finish();
    }

    static QJsonValue encode(bool value) { return value; }
    static QJsonValue encode(int value) { return value; }
    // As text, because JSON's numbers lose the low digits of a large seed.
    static QJsonValue encode(std::uint64_t value) { return QString::number(value); }
    static QJsonValue encode(const std::string& value) { return QString::fromStdString(value); }
    template <class Value>
    QJsonValue encode(const std::optional<Value>& value) const {
        return value ? encode(*value) : QJsonValue();
    }
    template <class Value>
    QJsonValue encode(const std::vector<Value>& values) const {
        QJsonArray array;
        for (const Value& value : values)
            array.append(encode(value));
        return array;
    }
    template <class Value>
    QJsonValue encode(const std::map<std::string, Value>& values) const {
        QJsonObject object;
        for (const auto& [key, value] : values)
            object[QString::fromStdString(key)] = encode(value);
        return object;
    }
    template <class Value>
    QJsonValue encode(const Value& value) const {
        if constexpr (requires { namesOf(value); })
            return QLatin1String(namesOf(value)[static_cast<std::size_t>(value)]);
        else if constexpr (std::is_enum_v<Value>)
            return static_cast<int>(value);
        else
            return write(value, album_);
    }

    void decode(const QJsonValue& json, bool& value, const QString& key, Range range) const;
    void decode(const QJsonValue& json, int& value, const QString& key, Range range) const;
    void decode(const QJsonValue& json, std::uint64_t& value, const QString& key, Range range) const;
    void decode(const QJsonValue& json, std::string& value, const QString& key, Range range) const;
    template <class Value>
    void decode(const QJsonValue& json, std::optional<Value>& value, const QString& key, Range range) const {
        decode(json, value.emplace(Value{}), key, range);
    }
    template <class Value>
    void decode(const QJsonValue& json, std::vector<Value>& values, const QString& key, Range range) const {
        const QJsonArray items = list(json, key);
        values.assign(static_cast<std::size_t>(items.size()), Value{});
        for (int index = 0; index < items.size(); ++index)
            decode(items[index], values[index], key + u' ' + QString::number(index + 1), range);
    }
    template <class Value>
    void decode(const QJsonValue& json, std::map<std::string, Value>& values, const QString& key,
                Range range) const {
        const QJsonObject items = group(json, key);
        for (auto item = items.begin(); item != items.end(); ++item)
            decode(item.value(), values[item.key().toStdString()], key + ", " + item.key(), range);
    }
    template <class Value>
    void decode(const QJsonValue& json, Value& value, const QString& key, Range range) const {
        if constexpr (requires { namesOf(value); }) {
            value = static_cast<Value>(choice(json, namesOf(value), key));
        } else if constexpr (std::is_enum_v<Value>) {
            int id = 0;
            decode(json, id, key, {0, range.most});
            value = static_cast<Value>(id);
        } else {
            Fields(group(json, key), place_, pathTo(key), album_).fill(value);
        }
    }

    bool reading_ = false;
    QJsonObject object_;
    QString place_;
    QString path_;
    Album* album_;
    std::vector<const char*> known_;
    const char* missing_ = nullptr;
};

/// Parses one JSON object. An error names its line, counting from `firstLine`.
QJsonObject parseObject(const QByteArray& utf8, int firstLine = 1);

/// Parses a file that players may have typed: any encoding, // comments, and commas before a closing bracket.
QJsonObject parseTypedObject(const QByteArray& bytes);

/// What a file says it is.
struct Format {
    const char* name;
    int version;
};
void stamp(QJsonObject& object, Format format);
/// Takes the stamp off again. Throws if it is of another format, or of a version that is too new.
void checkStamp(QJsonObject& object, Format format, const QString& otherwise);

} // namespace galloper
