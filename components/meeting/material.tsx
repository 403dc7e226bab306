import { useQueryClient } from "@tanstack/react-query";
import { useEditorState } from "@/components/document/editor-context";
import { Intake } from "@/components/sources/intake";
import { SourceRow } from "@/components/sources/source-row";
import { useT } from "@/components/ui/language";
import { Panel } from "@/components/ui/page";
import { Notice } from "@/components/ui/state";
import { useTeam } from "@/components/ui/team";
import { useLoad } from "@/components/ui/use-action";
import { briefingAction } from "@/lib/features/meetings/actions";
import { addSourcesAction, listSourcesAction } from "@/lib/features/sources/actions";
import type { Refused } from "@/lib/features/sources/mutations";
import { unwrap } from "@/lib/platform/result";
import { UnsureNameRow } from "./unsure-name";

export function useBriefing() {
  const { id, revision } = useEditorState(({ snapshot }) => snapshot);
  return useLoad("briefing", briefingAction, { id }, revision).data;
}

/** A meeting's sources, the names in them that need an answer, and a place to add more. */
export function Material({ onOpen }: { onOpen?: (source: string) => void }) {
  const [t, team, cache, briefing] = [useT(), useTeam(), useQueryClient(), useBriefing()];
  const { id, revision } = useEditorState(({ snapshot }) => snapshot);
  const { data: sources, problem } = useLoad("sources", listSourcesAction, { id }, revision);
  const { roster = [], unsure = [] } = briefing ?? {};
  return (
    <>
      {problem && <Notice tint="bad">{problem}</Notice>}
      <ul aria-label={t("材料", "Sources")}>
        {sources?.map((source) => (
          <SourceRow
            key={source.name}
            id={id}
            source={source}
            roster={roster}
            onOpen={onOpen && (() => onOpen(source.name))}
          />
        ))}
      </ul>
      {unsure.length > 0 && (
        <Panel
          title={t("确认发言人", "Who is who")}
          hint={t(
            "只问这一次。不确认也能生成，名字会保持原样。",
            "Asked once. Left unanswered, a name stays as written.",
          )}
        >
          <ul className="grid grid-cols-1 gap-3">
            {unsure.map((one) => (
              <UnsureNameRow key={one.written} id={id} unsure={one} roster={roster} />
            ))}
          </ul>
        </Panel>
      )}
      <Intake
        refused={cache.getQueryData<Refused[]>(["refused", id])}
        send={(upload) => unwrap(addSourcesAction(team.id, { id, upload }))}
      />
    </>
  );
}
