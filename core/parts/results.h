#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace galloper {

/// One line of a table of results that players write.
struct ResultLine {
    int from = 0;
    int to = 0;
    std::string name;
    std::string text;
    int moves = 1; ///< That the opponent gives orders for, where it is the result of a test that is passed.
    bool operator==(const ResultLine&) const = default;
};

/// Null, where no line has the number.
template <class Line>
const Line* lineFor(const std::vector<Line>& table, int number) {
    const auto found = std::ranges::find_if(
        table, [number](const Line& line) { return line.from <= number && number <= line.to; });
    return found == table.end() ? nullptr : &*found;
}

struct TableFault {
    enum class Kind { Gap, Overlap };
    Kind kind = Kind::Gap;
    int number = 0;
};

/// The first number that can come up and has no line, or more than one.
template <class Line>
std::optional<TableFault> faultIn(const std::vector<Line>& table, int least, int most) {
    for (int number = least; number <= most; ++number) {
        const auto lines = std::ranges::count_if(
            table, [number](const Line& line) { return line.from <= number && number <= line.to; });
        if (lines != 1)
            return TableFault{lines == 0 ? TableFault::Kind::Gap : TableFault::Kind::Overlap, number};
    }
    return std::nullopt;
}

} // namespace galloper
