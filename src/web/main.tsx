import "./kit/styles/index.css";
import { createRoot } from "react-dom/client";
import { App } from "./shell/app.tsx";

createRoot(document.getElementById("app") as HTMLElement).render(<App />);
