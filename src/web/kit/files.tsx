import clsx from "clsx";
import { Upload } from "lucide-react";
import { type ReactNode, useState } from "react";

interface FileDropProps {
  readonly label: string;
  readonly accept?: string;
  readonly multiple?: boolean;
  onFiles(files: File[]): void;
}

export function FileDrop({ label, accept, multiple, onFiles }: FileDropProps): ReactNode {
  const [over, setOver] = useState(false);
  return (
    <label
      className={clsx("file-drop", over && "over")}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        onFiles([...event.dataTransfer.files]);
      }}
    >
      <Upload size={22} aria-hidden />
      {label}
      <input
        type="file"
        className="visually-hidden"
        accept={accept}
        multiple={multiple}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // So that the same file can be chosen again once it is fixed.
          target.value = "";
        }}
      />
    </label>
  );
}

export function download(name: string, content: BlobPart, type = "text/plain"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}
