# Tests and benchmarks of the native core. The library itself is built by Maven.
#
#   make test     the tests, built by $(CC) with the release flags
#   make bench    times of every entry
#   make format   rewrites the sources with clang-format

include flags.mk

OUT ?= ../target/native-checks/$(notdir $(CC))
ARCH := $(subst arm64,aarch64,$(firstword $(subst -, ,$(shell $(CC) -dumpmachine))))
SETS ?= $(SETS_$(ARCH))
FLAGS = $(RELEASE) -Werror -MMD -MP $(EXTRA)

SOURCES := $(wildcard *.[ch] */*.[ch])
KERNELS := $(basename $(wildcard kernels/*.c))
CORE = $(OUT)/core.o $(OUT)/cpu.o $(foreach set,$(SETS),$(KERNELS:%=$(OUT)/%.$(set).o))

.PHONY: test bench format
.SECONDARY:

test: $(OUT)/curves
	$(RUN) $(OUT)/curves $(ROUNDS)

bench: $(OUT)/bench
	$(OUT)/bench $(ONLY)

format:
	clang-format -i $(SOURCES)

$(OUT)/curves $(OUT)/bench: $(OUT)/%: $(OUT)/test/%.o $(OUT)/test/support.o $(CORE)
	$(CC) $(EXTRA) -o $@ $^

$(OUT)/%.o: %.c flags.mk
	@mkdir -p $(@D)
	$(CC) $(FLAGS) -c -o $@ $<

define ON_SET
$(OUT)/%.$(1).o: %.c flags.mk
	@mkdir -p $$(@D)
	$$(CC) $$(FLAGS) $$(SET_$(1)) -c -o $$@ $$<
endef
$(foreach set,$(SETS),$(eval $(call ON_SET,$(set))))

-include $(wildcard $(OUT)/*.d $(OUT)/*/*.d)
