# Builds the samples with tgbuild-tblgen in llvm-tblgen's place: make -j

TBLGEN ?= tgbuild-tblgen
OUT ?= build/make

ACTION_RegisterInfo = -gen-register-info
ACTION_DAGISel = -gen-dag-isel
ACTION_FastISel = -gen-fast-isel
ACTION_GlobalISel = -gen-global-isel
ACTION_CompressInstEmitter = -gen-compress-inst-emitter
BACKENDS = RegisterInfo DAGISel FastISel GlobalISel CompressInstEmitter

all:
.PHONY: all

define target
all: $(BACKENDS:%=$(OUT)/$(1)Gen%.inc)
$(OUT)/$(1)Gen%.inc: $(1)/$(1).td | $(OUT)
	"$$(TBLGEN)" $$(ACTION_$$*) -I $(1) -I include $$< --write-if-changed -o $$@ -d $$@.d
endef
$(foreach name,Wren Heron,$(eval $(call target,$(name))))

$(OUT):
	mkdir -p $@

# A file that was included last time may be gone.
%.td: ;
-include $(wildcard $(OUT)/*.d)
