// Reads a count of passes, a count of rows, the rows of inputs and then an FLL file.
// Prints the CPU seconds that the passes took, and then each row's outputs.
#include <fl/Headers.h>

#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <iterator>
#include <memory>
#include <string>
#include <vector>

int main() try {
    size_t passes, rows, width;
    std::cin >> passes >> rows >> width;
    std::vector<double> inputs(rows * width);
    for (double& x : inputs) {
        std::string word;
        std::cin >> word;
        x = std::strtod(word.c_str(), nullptr);
    }
    std::string fll(std::istreambuf_iterator<char>(std::cin), {});
    std::unique_ptr<fl::Engine> engine(fl::FllImporter().fromString(fll));
    // The importer passes over a rule that it cannot read.
    for (fl::RuleBlock* block : engine->ruleBlocks()) block->reloadRules(engine.get());

    const auto& in = engine->inputVariables();
    const auto& out = engine->outputVariables();
    std::vector<double> outputs(rows * out.size());
    std::clock_t start = std::clock();
    for (size_t pass = 0; pass < passes; pass++) {
        for (size_t row = 0; row < rows; row++) {
            for (size_t i = 0; i < width; i++) in[i]->setValue(inputs[row * width + i]);
            engine->process();
            for (size_t i = 0; i < out.size(); i++) outputs[row * out.size() + i] = out[i]->getValue();
        }
    }
    std::printf("%.9f\n", double(std::clock() - start) / CLOCKS_PER_SEC);
    for (double y : outputs) y == y ? std::printf("%.17g\n", y) : std::printf("nan\n");
} catch (const std::exception& e) {
    std::cerr << e.what();
    return 1;
}
